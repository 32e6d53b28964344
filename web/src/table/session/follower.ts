const RECONNECT_MS = 1500;

/** Keeps one connection going for as long as the page is visible. */
export class Follower {
  private stream = new AbortController();
  private wake = () => {};

  /** The next connection is made after the usual delay. */
  drop(): void {
    this.stream.abort();
  }

  /** A phone drops a hidden page's stream without telling it, so each return starts afresh. */
  readonly restart = (): void => {
    this.stream.abort();
    this.wake();
  };

  /**
   * `listen` runs until the connection ends, and resolves to false if there is no use going on.
   * Returns the function that stops it.
   */
  start(listen: (stream: AbortController) => Promise<boolean>): () => void {
    let following = true;
    const loop = async () => {
      while (following) {
        this.stream = new AbortController();
        if (!document.hidden && !(await listen(this.stream))) return;
        await new Promise<void>((resolve) => {
          this.wake = resolve;
          if (!document.hidden) setTimeout(resolve, RECONNECT_MS);
        });
      }
    };
    document.addEventListener("visibilitychange", this.restart);
    addEventListener("online", this.restart);
    loop();
    return () => {
      following = false;
      document.removeEventListener("visibilitychange", this.restart);
      removeEventListener("online", this.restart);
      this.restart();
    };
  }
}
