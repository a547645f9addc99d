import pLimit from 'p-limit';
import { AppError } from '@platform/domain/errors';
import { MAX_PICTURE_MEGAPIXELS } from '@platform/domain/limits';

const mismatch = (): never => {
  throw new AppError(415, 'file_content_mismatch');
};

/** An interlaced picture is decoded whole, which can take a gigabyte, so pictures take turns. */
const oneAtATime = pLimit(1);

/** Upright, no wider than `width`, and without the camera's metadata. */
export async function resizePicture(
  content: Buffer,
  width: number,
  format: 'png' | 'webp' | 'jpeg',
): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return oneAtATime(() =>
    sharp(content, { failOn: 'error' })
      .rotate()
      .resize(width, width * 2, { fit: 'inside', withoutEnlargement: true })
      .toFormat(format)
      .toBuffer()
      .catch(mismatch),
  );
}

/** The size is read from the header, so a picture that is too large is never decoded. */
export async function checkPicture(content: Buffer): Promise<void> {
  const { default: sharp } = await import('sharp');
  const { width, height } = await sharp(content, { limitInputPixels: false }).metadata().catch(mismatch);
  if (width * height > MAX_PICTURE_MEGAPIXELS * 1e6)
    throw new AppError(413, 'picture_too_large', { params: { max: MAX_PICTURE_MEGAPIXELS } });
  await resizePicture(content, 8, 'png');
}
