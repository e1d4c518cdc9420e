import type Library from "qr-scanner";
import { loadCode } from "../ui/use-task.js";

/** The package's types describe a CommonJS module, one level deeper than the ES module that is bundled. */
async function loadScanner(): Promise<typeof Library.default> {
  return (await loadCode(() => import("qr-scanner"))).default as unknown as typeof Library.default;
}

/** The whole picture at its own size: the library's default, 400 pixels of the middle, cannot read a dense code. */
function wholePicture({ videoWidth, videoHeight }: HTMLVideoElement): Library.default.ScanRegion {
  return { x: 0, y: 0, width: videoWidth, height: videoHeight };
}

/** Shows the camera, and gives the text of each code that it sees until `signal` aborts. Rejects without a camera. */
export async function watchCamera(
  video: HTMLVideoElement,
  onCode: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const Scanner = await loadScanner();
  if (signal.aborted) return;
  const scanner = new Scanner(video, ({ data }) => onCode(data), {
    calculateScanRegion: wholePicture,
    maxScansPerSecond: 8,
  });
  signal.addEventListener("abort", () => scanner.destroy());
  await scanner.start();
}

/** In a phone's photo of a screen, the screen's own pixels hide the code until the photo is made smaller. */
const LONGEST_SIDES = [1600, 900, 2600, 600];

/** The text of the QR code in a photo or a screenshot, if there is one that can be read. */
export async function codeInPicture(file: File): Promise<string | undefined> {
  const Scanner = await loadScanner();
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return undefined;
  const longest = Math.max(picture.width, picture.height);
  for (const scale of new Set(LONGEST_SIDES.map((side) => Math.min(1, side / longest)))) {
    const found = await Scanner.scanImage(scaled(picture, scale), { returnDetailedScanResult: true }).catch(
      () => undefined,
    );
    if (found?.data) return found.data;
  }
  return undefined;
}

/** The library scales without smoothing, which breaks up the squares of a code. */
function scaled(picture: ImageBitmap, scale: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = picture.width * scale;
  canvas.height = picture.height * scale;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}
