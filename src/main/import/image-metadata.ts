// A photo's position, time and words, from its EXIF, IPTC and XMP metadata. The pixels are not decoded.
import ExifReader, { type ExpandedTags } from 'exifreader';
import { messageOf, UserError } from '../../shared/errors.ts';
import type { Checkpoint } from '../methods/checkpoint.ts';
import { filesAt, isImage, withSidecars, type ImageSource } from './inputs.ts';
import { parseTime } from './table/dates.ts';
import { parseDegrees } from './table/numbers.ts';
import { wholeText } from './table/text.ts';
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

type Tags = Record<string, Tag | undefined>;

const signed = (degrees: number, side: unknown): number =>
  /^[SW]/i.test(String(side)) ? -Math.abs(degrees) : degrees;

/** EXIF has three fractions. Some cameras write 0/0 for one that they do not use. */
function exifDegrees(exif: Tags, name: string): number {
  const parts = exif[name]?.value as [number, number][] | undefined;
  if (!Array.isArray(parts?.[0])) return NaN;
  const degrees = parts.reduce((sum, [over, under], at) => sum + (over && over / under) / 60 ** at, 0);
  return signed(degrees, exif[`${name}Ref`]?.value);
}

/** XMP should have 48,51.5N. Some programs write degrees, with the side in a field of its own. */
function xmpDegrees(xmp: Tags, name: string): number {
  const text = String(xmp[name]?.value ?? '').trim();
  const [, degrees, minutes, seconds = 0, side] =
    /^(\d+),([\d.]+)(?:,([\d.]+))?\s*([NSEW])$/.exec(text) ?? [];
  if (side) return signed(Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600, side);
  return text ? signed(parseDegrees(text), xmp[`${name}Ref`]?.value) : NaN;
}

function metadataOf(tags: ExpandedTags): ImageMetadata {
  const { exif = {}, iptc = {}, xmp = {} } = tags as unknown as Record<string, Tags>;
  const first = (...candidates: unknown[]): string | undefined => candidates.flatMap(textsOf)[0];
  const position = [
    { lat: tags.gps?.Latitude ?? NaN, lon: tags.gps?.Longitude ?? NaN },
    { lat: exifDegrees(exif, 'GPSLatitude'), lon: exifDegrees(exif, 'GPSLongitude') },
    { lat: xmpDegrees(xmp, 'GPSLatitude'), lon: xmpDegrees(xmp, 'GPSLongitude') },
  ].find(({ lat, lon }) => Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && (lat !== 0 || lon !== 0));
  const times = [
    exif.DateTimeOriginal,
    xmp.DateTimeOriginal,
    xmp.DateCreated,
    exif.DateTimeDigitized,
    iptc['Date Created'],
    // A picture that an editor made, and no camera, has the date of its file here.
    xmp.CreatorTool && !exif.Make && !xmp.Make ? undefined : xmp.CreateDate,
  ];
  return {
    ...position,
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

async function readOwn(source: Source): Promise<ImageMetadata> {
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

async function readSidecar(sidecar: Source): Promise<ImageMetadata> {
  try {
    // The library knows a file of XMP by this opening, which a sidecar need not have.
    const packet = `<?xpacket begin=""?>${(await wholeText(sidecar))
      .replace(/^\s*<\?xml[^>]*>/, '')
      .replace(/<\?xpacket[^>]*>/g, '')
      .trim()}`;
    return metadataOf(ExifReader.load(Buffer.from(packet), { expanded: true }));
  } catch (error) {
    throw new UserError(`its sidecar ${sidecar.name} cannot be read (${messageOf(error)})`);
  }
}

/** What a sidecar says replaces what the image does. Throws a UserError if either cannot be read. */
export async function readImageMetadata(image: ImageSource): Promise<ImageMetadata> {
  const own = await readOwn(image);
  if (!image.sidecar) return own;
  const { keywords, ...rest } = await readSidecar(image.sidecar);
  const stated = Object.entries(rest).filter(([, value]) => value !== undefined);
  return { ...own, ...Object.fromEntries(stated), keywords: keywords.length > 0 ? keywords : own.keywords };
}

/** Every readable image at these paths, without importing any. */
export async function readPhotoFolders(
  paths: string[],
  checkpoint?: Checkpoint,
): Promise<{ photos: (ImageMetadata & { file: string })[]; unreadable: string[] }> {
  const files = paths.flatMap(filesAt);
  const images = withSidecars(
    files.filter(({ name }) => isImage(name)),
    files,
  );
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
