// Writes a plan in the format that a file's extension names.
import { extname } from 'node:path';
import { TRIP_FORMATS, type TripFormat, type TripPlan } from '../../../shared/api/trip.ts';
import { UserError } from '../../../shared/errors.ts';
import { SYNTHETIC_NOTE } from '../../../shared/figure.ts';
import { timeRemark } from '../../../shared/figures/trip.ts';
import type { Params } from '../../../shared/parameters/index.ts';
import { addNotes, fileNotes, warningsOf } from '../../../shared/provenance.ts';
import { fitMap } from '../../export/trip/map.ts';
import { tripPage, type PageParts } from '../../export/trip/page.ts';
import { streetsUnder } from '../../export/trip/streets.ts';
import { tripGeoJson, tripGpx } from '../../export/trip/tracks.ts';
import { writeFolder } from '../../export/write.ts';
import type { Job } from '../core/job.ts';
import { openStreetMap } from '../corpus/places/street-map.ts';
import { photosStage } from '../corpus/photos.ts';
import { cityOrLargest } from './guide.ts';

async function streetsOf(job: Job, { stops }: TripPlan): Promise<PageParts['streets']> {
  const map = await job.call('places.streetMap', {});
  const drawing = map && (await streetsUnder(openStreetMap(map.file), fitMap(stops)));
  return drawing
    ? { drawing, credit: map.attribution?.replaceAll(/<[^>]*>/g, '').replaceAll('&copy;', '©') }
    : undefined;
}

/** What the window shows above the stops, and a month or companions that the plan names but could not use. */
function warningsOn({ provenance }: Job, plan: TripPlan): string[] {
  const unused = plan.evidence.filter(
    ({ about, used }) => !used && (about === 'Month' || about === 'Companions'),
  );
  return [
    ...warningsOf(provenance!),
    ...(provenance!.synthetic ? [SYNTHETIC_NOTE] : []),
    timeRemark(plan) ?? [],
    ...unused.map(({ about, text }) => `${about}. ${text}`),
  ].flat();
}

const trackNotes = (job: Job, plan: TripPlan): string[] =>
  addNotes(warningsOn(job, plan), fileNotes(job.provenance!));

async function pageOf(job: Job, plan: TripPlan, params: Params): Promise<string> {
  const photos: string[][] = [];
  for (const { key, name, hasPictures } of plan.stops) {
    if (hasPictures) job.progress(`Choosing photos of ${name}`, photos.length / plan.stops.length);
    const files = hasPictures
      ? await job.call('trip.photos', { city: plan.cityKey, month: plan.month, place: key, params })
      : [];
    // A thumbnail is encoded afresh, so it carries none of its photo's metadata.
    const thumbnails = await job.call('photos.thumbnails', { files });
    photos.push(thumbnails.filter((source) => source !== null));
  }
  const { lat, lon, user } = await job.get(photosStage(cityOrLargest(job.workspace, plan.cityKey), params));
  const footprints = Array.from(user, (owner, photo) => ({ user: owner, lat: lat[photo], lon: lon[photo] }));
  return tripPage(plan, {
    photos,
    footprints,
    streets: await streetsOf(job, plan),
    notes: fileNotes(job.provenance!),
    warnings: warningsOn(job, plan),
  });
}

const writers: Record<TripFormat, (job: Job, plan: TripPlan, params: Params) => string | Promise<string>> = {
  html: pageOf,
  gpx: (job, plan) => tripGpx(plan, trackNotes(job, plan)),
  geojson: (job, plan) => tripGeoJson(plan, trackNotes(job, plan)),
};

export async function exportTrip(
  job: Job,
  plan: TripPlan,
  files: string[],
  params: Params,
): Promise<string[]> {
  const formats = files.map((file) => {
    const format = extname(file).slice(1).toLowerCase();
    if (Object.hasOwn(TRIP_FORMATS, format)) return format as TripFormat;
    throw new UserError(`Cannot tell the format of ${file}: end its name in .html, .gpx or .geojson.`);
  });
  if (plan.stops.length === 0) throw new UserError('The plan has no stops to export. Allow more time.');
  const contents = await Array.fromAsync(formats, (format) => writers[format](job, plan, params));
  return writeFolder(
    '',
    files.map((file, at) => [file, contents[at]]),
  );
}
