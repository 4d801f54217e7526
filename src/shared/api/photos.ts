import { z } from 'zod';
import { paramsSchema } from '../parameters/index.ts';
import { encodingSchema, change, query } from './call.ts';
import { count } from './experiments.ts';

/** The longer side of each size of thumbnail, in pixels. */
export const THUMBNAIL_SIDES = { small: 240, large: 720 } as const;

export const FEATURE_NAMES = ['thumbnails', 'sift', 'resnet'] as const;
export type FeatureName = (typeof FEATURE_NAMES)[number];

export interface ImportedVectors {
  /** Whether any of their ids is that of a photo in the workspace. */
  anyKnown: boolean;
  files: string[];
  width: number;
  /** Photo ids with values in every part. */
  photos: number;
}

export interface ImageProblem {
  file: string;
  problem: string;
}

export interface PhotosStatus {
  model: { name: string; file: string; isOwn: boolean; isPresent: boolean };
  dayNight: 'shipped' | 'trained' | 'untrained';
  /** Distinct image files, of cities and scenic spots. */
  images: number;
  extracted: Record<FeatureName, number>;
  problems: ImageProblem[];
  vectors: ImportedVectors;
}

export const availableFeatures = ({ model }: PhotosStatus): FeatureName[] =>
  FEATURE_NAMES.filter((name) => name !== 'resnet' || model.isPresent);

export interface Relinked {
  from: string;
  relinked: number;
  missing: number;
}

export type Daytime = 'day' | 'night';

export interface Daytimes {
  /** `night` is a probability. Both it and `daytime` are null where the file cannot be read. */
  photos: { file: string; night: number | null; daytime: Daytime | null; label?: Daytime }[];
  labelled: number;
  correct: number;
}

export interface Trained {
  day: number;
  night: number;
  unreadable: string[];
}

export interface Alike {
  /** What they were compared by. */
  by: string;
  /** The most alike first. */
  photos: { file: string; cosine: number }[];
}

const path = z.string().min(1);
const paths = z.array(path);
const whole = z.number().int().min(0);

export const photosCalls = {
  'photos.status': query(z.object({})).returns<PhotosStatus>(),
  'photos.files': query(z.object({ first: whole, count: whole })).returns<string[]>(),
  /** A data URL for each file, or null where it cannot be read. */
  'photos.thumbnails': query(
    z.object({ files: paths.max(1000), size: z.enum(['small', 'large']).default('small') }),
  ).returns<(string | null)[]>(),
  /** Of all the workspace's images, under `params.descriptor`. */
  'photos.alike': query(
    z.object({ file: path, count: count(1000).default(10), params: paramsSchema }),
  ).returns<Alike>(),
  'photos.extract': change(z.object({ features: z.array(z.enum(FEATURE_NAMES)) })).returns<PhotosStatus>(),
  'photos.installModel': change(z.object({ from: path.optional() }), { elsewhere: true }).returns<null>(),
  'photos.chooseModel': change(z.object({ file: path.nullable() })).returns<null>(),
  'photos.relink': change(z.object({ to: path, from: path.optional() })).returns<Relinked>(),
  /** Of the images under `paths`, or of `files`, or else of all the workspace's. */
  'photos.dayNight': query(
    z.object({ paths: paths.optional(), files: paths.optional() }),
  ).returns<Daytimes>(),
  'photos.trainDayNight': change(z.object({ paths: paths.min(1) })).returns<Trained>(),
  'photos.resetDayNight': change(z.object({})).returns<null>(),
  'photos.importVectors': change(
    z.object({ files: paths, encoding: encodingSchema, replace: z.boolean().default(false) }),
  ).returns<ImportedVectors>(),
};
