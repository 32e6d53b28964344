const RECONNECT_MS = 1500;

/** Keeps one connection open while the page is visible. */
export class Reconnector {
  private stream = new AbortController();
  private wake = () => {};

  /** The next connection is made after the usual delay. */
  drop(): void {
    this.stream.abort();
  }

  /** A phone silently drops a hidden page's stream, so reconnect whenever the page returns. */
  readonly restart = (): void => {
    this.stream.abort();
    this.wake();
  };

  /**
   * `listen` runs until the connection ends, and resolves to false to stop reconnecting.
   * Returns a function that stops the loop.
   */
  start(listen: (stream: AbortController) => Promise<boolean>): () => void {
    let isRunning = true;
    const loop = async () => {
      while (isRunning) {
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
      isRunning = false;
      document.removeEventListener("visibilitychange", this.restart);
      removeEventListener("online", this.restart);
      this.restart();
    };
  }
}
