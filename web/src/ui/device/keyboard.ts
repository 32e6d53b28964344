/**
 * iOS draws its keyboard over the page, while Android resizes the page. This puts the visible area
 * in CSS variables, so that sheets and pinned buttons stay above the keyboard.
 */
export function stayAboveKeyboard(): void {
  const view = window.visualViewport;
  if (!view) return;
  const { style } = document.documentElement;
  const measure = () => {
    // Zooming also shrinks the viewport, but must not move the layout.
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
