import { resolve } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import {
  availableFeatures,
  FEATURE_NAMES,
  type FeatureName,
  type PhotosStatus,
} from '../../../shared/api/photos.ts';
import { UserError } from '../../../shared/errors.ts';
import {
  alikeTable,
  DAY_NIGHT_TEXT,
  daytimesTable,
  featureTitles,
  modelText,
  problemsTable,
  relinkedText,
  trainedText,
  vectorsText,
} from '../../../shared/figures/photos.ts';
import {
  encodingOption,
  commandGroup,
  engineCommand,
  perform,
  wholeNumber,
  type Output,
} from '../command.ts';

function statusOutput(status: PhotosStatus): Output {
  const rows = FEATURE_NAMES.map((name) => [
    featureTitles(status)[name],
    status.extracted[name],
    status.images,
  ]);
  return {
    json: status,
    text: [
      [modelText(status), DAY_NIGHT_TEXT[status.dayNight], vectorsText(status.vectors)].join('\n'),
      { title: 'Extracted', columns: ['Feature', 'Done', 'Images'], rows, notes: [] },
      ...(status.problems.length > 0 ? [problemsTable(status)] : []),
    ],
  };
}

const status = perform(async ({ call }) => statusOutput(await call('photos.status', {})));

const extract = perform(async ({ call, args }) => {
  const before = await call('photos.status', {});
  if (before.images === 0)
    throw new UserError(
      'This workspace has no images. Import a photo folder, or a table with a file column.',
    );
  const features = args.length > 0 ? (args as FeatureName[]) : availableFeatures(before);
  return statusOutput(await call('photos.extract', { features }));
});

const model = perform<{ download?: boolean; from?: string; onnx?: string; resnet?: boolean }>(
  async ({ call, options }) => {
    if (options.download || options.from) await call('photos.installModel', { from: options.from });
    if (options.onnx || options.resnet) await call('photos.chooseModel', { file: options.onnx ?? null });
    const now = await call('photos.status', {});
    const advice =
      now.model.isPresent || now.model.isOwn ? [] : ['Get it with --download (102 MB), or --from FOLDER.'];
    return { json: { ...now.model, synthetic: false }, text: [modelText(now), ...advice] };
  },
);

const vectors = perform<{ replace?: boolean; encoding?: string }>(async ({ call, args, options }) => {
  const imported = await call('photos.importVectors', {
    files: args.map((file) => resolve(file)),
    encoding: options.encoding,
    replace: options.replace,
  });
  return { json: imported, text: [vectorsText(imported)] };
});

const relink = perform<{ from?: string }>(async ({ call, args: [to], options }) => {
  const relinked = await call('photos.relink', { to, from: options.from });
  return { json: relinked, text: [relinkedText(relinked)] };
});

const alike = perform<{ top?: number }>(async ({ call, args: [given], options, params }) => {
  const images = await call('photos.files', { first: 0, count: Number.MAX_SAFE_INTEGER });
  const file = images.includes(given) ? given : resolve(given);
  const found = await call('photos.alike', { file, count: options.top, params });
  return { json: found, text: [alikeTable(found)] };
});

const dayNight = perform(async ({ call, args }) => {
  const daytimes = await call('photos.dayNight', args.length > 0 ? { paths: args } : {});
  return {
    json: { ...daytimes, ...(args.length > 0 && { synthetic: false }) },
    text: [daytimesTable(daytimes)],
  };
});

const train = perform<{ reset?: boolean }>(async ({ call, args, options }) => {
  if (options.reset === (args.length > 0 || undefined))
    throw new UserError('Give either a folder to train on, or --reset.');
  if (options.reset) {
    await call('photos.resetDayNight', {});
    const { dayNight } = await call('photos.status', {});
    return { json: { dayNight }, text: [DAY_NIGHT_TEXT[dayNight]] };
  }
  const trained = await call('photos.trainDayNight', { paths: args });
  return { json: trained, text: [trainedText(trained)] };
});

export function addPhotosCommands(program: Command): void {
  const photos = commandGroup(program, 'photos', 'look at photos: features, models, matching and selection');
  engineCommand(
    photos,
    'status',
    'show the image model, what has been extracted, and images that cannot be read',
  ).action(status);
  engineCommand(photos, 'extract', 'extract features from every image; an interrupted run resumes')
    .addArgument(new Argument('[features...]', 'by default, all that can be had').choices(FEATURE_NAMES))
    .action(extract);
  engineCommand(photos, 'alike <file>', 'list the images most like this one, under the descriptor')
    .option('--top <count>', 'how many (default: 10)', wholeNumber)
    .action(alike);
  engineCommand(photos, 'model', 'install ResNet-50, or choose another image model')
    .addOption(new Option('--download', 'get ResNet-50 from Hugging Face (102 MB)').conflicts('from'))
    .option('--from <folder>', 'take ResNet-50 from a folder that holds its model.safetensors')
    .addOption(
      new Option('--onnx <file>', 'use your own ONNX image model in this workspace').conflicts('resnet'),
    )
    .option('--resnet', 'go back to ResNet-50')
    .action(model);
  engineCommand(photos, 'vectors [files...]', 'import feature vectors by photo id')
    .option('--replace', 'first remove those imported before')
    .addOption(encodingOption())
    .action(vectors);
  engineCommand(
    photos,
    'relink <folder>',
    'choose the folder that holds the images: one that moved, or those of a workspace from elsewhere',
  )
    .option('--from <folder>', 'the old folder, where several would fit')
    .action(relink);
  engineCommand(
    photos,
    'day-night [paths...]',
    'tell day from night in these images, or in the workspace’s',
  ).action(dayNight);
  engineCommand(photos, 'train-day-night [folders...]', 'train day or night on folders named day and night')
    .option('--reset', 'go back to the classifier that ships')
    .action(train);
}
