/** A player's picture, decoded by the browser. It is kept in memory, and never sent or stored. */

/** The same limits as the command's. */
export const MOST_BYTES = 100_000_000;
export const MOST_PIXELS = 50_000_000;

/** A larger picture is shrunk, since the reader would shrink it further anyway. */
const WORKING_PIXELS = 3_200_000;

export interface Picture {
  /** A `data:` address that shows it. */
  readonly address: string;
  readonly pixels: ImageData;
}

export type Refusal = "too-large" | "damaged";

export async function decode(file: Blob): Promise<Picture | Refusal> {
  if (file.size > MOST_BYTES) return "too-large";
  try {
    const address = await addressOf(file);
    // An image that is loaded but not shown knows its size without being decoded.
    const { naturalWidth, naturalHeight } = await loaded(address);
    if (naturalWidth * naturalHeight > MOST_PIXELS) return "too-large";
    return { address, pixels: pixelsOf(await createImageBitmap(file)) };
  } catch {
    return "damaged";
  }
}

function addressOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

function loaded(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });
}

function pixelsOf(bitmap: ImageBitmap): ImageData {
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas.");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
