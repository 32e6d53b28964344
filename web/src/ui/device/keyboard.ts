/**
 * iOS lays its keyboard over the page, where Android makes the page shorter. This tells the style
 * sheets what is left in view, so that sheets and pinned buttons stay above the keyboard.
 */
export function stayAboveKeyboard(): void {
  const view = window.visualViewport;
  if (!view) return;
  const { style } = document.documentElement;
  const measure = () => {
    // Zooming in narrows the view too, but then the page must hold still.
    const isZoomed = view.scale > 1.01;
    style.setProperty("--view-top", isZoomed ? "" : `${view.offsetTop}px`);
    style.setProperty("--view-height", isZoomed ? "" : `${view.height}px`);
  };
  view.addEventListener("scroll", measure);
  view.addEventListener("resize", () => {
    measure();
    const field = document.activeElement?.closest(".sheet :is(input, textarea)");
    field?.scrollIntoView({ block: "nearest" });
  });
}
