// The pixels to a point, which change with the monitor and with the browser's zoom.

/** A window's frame adds a little to its size. Zoom adds more, to both sides. */
const LEAST_ZOOM = 1.08;

let density = devicePixelRatio;
let widthPx = innerWidth * density;

// No browser tells its zoom. At first it is guessed from the window's outer size, which zoom leaves alone.
const guess = Math.min(outerWidth / innerWidth, outerHeight / innerHeight);
let zoom = window === window.top && guess > LEAST_ZOOM ? guess : 1;

export const pageDensity = () => density;
export const pageZoom = () => zoom;

/** Call it before each frame: a new density comes with no event that every browser sends. Returns whether it is new. */
export function followDensity() {
  const [oldDensity, oldWidthPx] = [density, widthPx];
  density = devicePixelRatio;
  widthPx = innerWidth * density;
  // Zooming keeps the window's pixels. Another monitor keeps its points.
  if (Math.abs(widthPx / oldWidthPx - 1) < 0.01) zoom *= density / oldDensity;
  return density !== oldDensity;
}
