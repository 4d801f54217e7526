// The words and tables in which the window and the command line report on images.
import type {
  Alike,
  Daytimes,
  FeatureName,
  ImportedVectors,
  PhotosStatus,
  Relinked,
  Trained,
} from '../api/photos.ts';
import { formatCell, type Table } from '../figure.ts';

export const featureTitles = ({ model }: PhotosStatus): Record<FeatureName, string> => ({
  thumbnails: 'Thumbnails',
  sift: 'SIFT features',
  resnet: `${model.name} vectors`,
});

export const alikeTable = ({ by, photos }: Alike): Table => ({
  title: 'Most alike',
  columns: ['File', 'Cosine'],
  rows: photos.map(({ file, cosine }) => [file, cosine]),
  notes: [`By the cosine of their ${by}, among all of the workspace’s images.`],
});

export function modelText({ model }: PhotosStatus): string {
  if (model.isOwn)
    return `This workspace uses your own model, ${model.file}${model.isPresent ? '' : ', which is missing'}.`;
  return model.isPresent
    ? 'ResNet-50 is installed, and runs offline.'
    : 'ResNet-50 is not installed. Matching on pixels, day or night and the ResNet-50 descriptor need it; SIFT does not.';
}

export const DAY_NIGHT_TEXT: Record<PhotosStatus['dayNight'], string> = {
  shipped: 'Day or night is told by the classifier that ships for ResNet-50.',
  trained: 'Day or night is told by a classifier trained in this workspace.',
  untrained: 'Day or night has not been trained for your model.',
};

export function vectorsText({ files, width, photos, anyKnown }: ImportedVectors): string {
  if (files.length === 0) return 'No vectors have been imported.';
  return `${formatCell(photos)} photo ids have imported vectors of ${formatCell(width)} values, from ${files.join(', ')}.${anyKnown ? '' : ' No photo in this workspace has any of those ids.'}`;
}

export const relinkedText = ({ from, relinked, missing }: Relinked): string =>
  `Relinked ${formatCell(relinked)} from ${from}. Still missing: ${formatCell(missing)}.`;

export const trainedText = ({ day, night, unreadable }: Trained): string =>
  `Trained on ${day} day and ${night} night photos.${unreadable.length > 0 ? ` Could not read: ${unreadable.join(', ')}.` : ''}`;

export const problemsTable = ({ problems }: PhotosStatus): Table => ({
  title: 'Images that could not be read',
  columns: ['File', 'Problem'],
  rows: problems.map(({ file, problem }) => [file, problem]),
  notes: ['They are left out, and tried again each time that features are extracted.'],
});

export function daytimesTable({ photos, labelled, correct }: Daytimes): Table {
  const accuracy = `${correct} of the ${labelled} photos in folders named day or night agree with their folder (${((100 * correct) / labelled).toFixed(1)}%).`;
  return {
    title: 'Day or night',
    columns: ['File', 'Taken by', 'Probability of night'],
    rows: photos.map(({ file, daytime, night }) => [file, daytime ?? 'cannot be read', night]),
    notes: labelled > 0 ? [accuracy] : [],
  };
}

export const unchosenText = (image: string): string =>
  `Images such as ${image} were not read, since you have not chosen their folder on this computer.`;
