/**
 * Copies the changed part of pygame's picture to the canvas. pygame's own flip and update always
 * copy all of it, which took two thirds of a frame in which a third of the table had changed.
 */

const BAND = 128; // rows at a time, to spare the memory of a second whole picture
const OPAQUE = 0xff000000; // pygame's screen has a spare byte where a canvas has alpha

/** @param {HTMLCanvasElement} canvas */
export function createCopier(canvas) {
  let band = new ImageData(1, BAND);

  /** @type {(screen: PythonBuffer, width: number, height: number, ...area: number[]) => void} */
  return (screen, width, height, x, y, w, h) => {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    if (band.width !== width) band = new ImageData(width, BAND);
    const source = screen.getBuffer("i32");
    const [from, to] = [source.data, new Int32Array(band.data.buffer)];
    for (let top = y; top < y + h; top += BAND) {
      const rows = Math.min(BAND, y + h - top);
      const shift = top * width;
      for (let start = x; start < rows * width; start += width) {
        for (let at = start; at < start + w; at += 1) to[at] = from[shift + at] | OPAQUE;
      }
      context.putImageData(band, 0, top, x, 0, w, rows);
    }
    source.release();
  };
}
