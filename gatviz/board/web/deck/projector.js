// The screen that a deck is projected on.

const LEAST = { width: 700, height: 500 };

/** On a phone a slide scrolls like any page, since it cannot fill the screen and be read. */
export function hasRoomToProject() {
  // A course page's frame may be small on a large screen.
  const { width, height } = window === top ? { width: innerWidth, height: innerHeight } : screen;
  return width >= LEAST.width && height >= LEAST.height;
}

export const canFillScreen = () => document.fullscreenEnabled && !document.fullscreenElement;

/** A browser or a course page may refuse, and the slide then fills the window or the frame. */
export function fillScreen() {
  if (canFillScreen()) document.documentElement.requestFullscreen().catch(() => {});
}

export function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
}
