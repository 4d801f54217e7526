// A photo's position, time and words, from its EXIF, IPTC and XMP metadata. The pixels are not decoded.
import ExifReader, { type ExpandedTags } from 'exifreader';
import { messageOf, UserError } from '../../shared/errors.ts';
import type { Checkpoint } from '../methods/checkpoint.ts';
import { filesAt, isImage } from './inputs.ts';
import { parseTime } from './table/dates.ts';
import { wholeBytes, type Source } from './table/source.ts';

export interface ImageMetadata {
  lat?: number;
  lon?: number;
  /** The camera's clock, as if it were UTC. */
  time?: number;
  keywords: string[];
  title?: string;
  description?: string;
  artist?: string;
}

interface Tag {
  value: unknown;
  description: string;
}

/** XMP keeps a list in one tag, and IPTC repeats the tag. */
function textsOf(found: unknown): string[] {
  return ([found ?? []].flat() as Tag[])
    .flatMap((tag) =>
      Array.isArray(tag.value) && typeof tag.value[0] === 'object' ? (tag.value as Tag[]) : tag,
    )
    .map(({ description }) =>
      String(description ?? '')
        .replaceAll('\0', '')
        .trim(),
    )
    .filter(Boolean);
}

/** XMP writes 48,51.5N. */
function xmpDegrees(tag?: Tag): number | undefined {
  const [, degrees, minutes, seconds = 0, side] =
    /^(\d+),([\d.]+)(?:,([\d.]+))?([NSEW])$/.exec(String(tag?.value)) ?? [];
  return side
    ? ('SW'.includes(side) ? -1 : 1) * (Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600)
    : undefined;
}

function metadataOf(tags: ExpandedTags): ImageMetadata {
  const {
    exif = {},
    iptc = {},
    xmp = {},
  } = tags as unknown as Record<string, Record<string, Tag | undefined>>;
  const first = (...candidates: unknown[]): string | undefined => candidates.flatMap(textsOf)[0];
  const lat = tags.gps?.Latitude ?? xmpDegrees(xmp.GPSLatitude);
  const lon = tags.gps?.Longitude ?? xmpDegrees(xmp.GPSLongitude);
  const times = [
    exif.DateTimeOriginal,
    xmp.DateTimeOriginal,
    xmp.DateCreated,
    exif.DateTimeDigitized,
    iptc['Date Created'],
  ];
  return {
    ...(Math.abs(lat!) <= 90 && Math.abs(lon!) <= 180 && (lat !== 0 || lon !== 0) && { lat, lon }),
    time: times
      .flatMap(textsOf)
      .map((text) => parseTime(text.replace(/(?<=\d:\d\d)(Z|[-+]\d\d:\d\d)$/, '')))
      .find(Number.isFinite),
    keywords: [
      ...new Set(
        [xmp.subject ?? iptc.Keywords]
          .flatMap(textsOf)
          .concat(textsOf(exif.XPKeywords).flatMap((text) => text.split(';'))),
      ),
    ],
    title: first(xmp.title, iptc['Object Name'], exif.XPTitle),
    description: first(xmp.description, iptc['Caption/Abstract'], exif.ImageDescription),
    artist: first(xmp.creator, iptc['By-line'], exif.Artist),
  };
}

/** Throws a UserError if the file is no image. */
export async function readImageMetadata(source: Source): Promise<ImageMetadata> {
  try {
    const options = {
      expanded: true,
      includeOffsets: true,
      excludeTags: { icc: true, makerNotes: true, mpf: true },
    } as const;
    // Given a path, the library reads only as far as the metadata goes. The path is absolute, so it is never taken for a URL.
    return metadataOf(
      await (source.path && /\.(jpe?g|hei[cf]|avif)$/i.test(source.path)
        ? ExifReader.load(source.path, { ...options, length: 'auto' })
        : ExifReader.load(await wholeBytes(source), options)),
    );
  } catch (error) {
    throw new UserError(`it cannot be read as an image (${messageOf(error)})`);
  }
}

/** Every readable image at these paths, without importing any. */
export async function readPhotoFolders(
  paths: string[],
  checkpoint?: Checkpoint,
): Promise<{ photos: (ImageMetadata & { file: string })[]; unreadable: string[] }> {
  const images = paths.flatMap(filesAt).filter(({ name }) => isImage(name));
  const photos: (ImageMetadata & { file: string })[] = [];
  const unreadable: string[] = [];
  for (const [done, image] of images.entries()) {
    checkpoint?.(done / images.length);
    await readImageMetadata(image).then(
      (metadata) => photos.push({ ...metadata, file: image.path! }),
      () => unreadable.push(image.path!),
    );
  }
  return { photos, unreadable };
}
