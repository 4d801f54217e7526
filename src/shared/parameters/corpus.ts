import { z } from 'zod';
import { parsePeriod } from '../period.ts';
import { numberParameter, steps, textParameter } from './declare.ts';

const error = 'must be a year, month or day, as in 2012, 2012-06 or 2012-06-30';
export const periodSchema = z.string({ error }).refine((text) => text === '' || parsePeriod(text), { error });

export const corpusParameters = {
  since: textParameter({
    label: 'Photos since',
    placeholder: 'Such as 2012-06',
    help: 'Drops photos from before this year, month or day (2012, 2012-06, 2012-06-30), and undated ones.',
    default: '',
    schema: periodSchema,
    feeds: ['photos', 'census'],
  }),
  until: textParameter({
    label: 'Photos until',
    placeholder: 'Such as 2019',
    help: 'Drops photos from after the end of this year, month or day, and undated ones.',
    default: '',
    schema: periodSchema,
    feeds: ['photos', 'census'],
  }),
  minAccuracy: numberParameter({
    label: 'Least accuracy',
    help: 'Drops photos placed less exactly than this, on Flickr’s scale: 1 is the world, 11 a city, 16 a street. Photos that state no accuracy stay.',
    default: 0,
    min: 0,
    max: 16,
    integer: true,
    stops: steps(0, 16),
    grid: [0, 11, 12, 13, 14, 15, 16],
    feeds: ['photos', 'census'],
  }),
  minTagged: numberParameter({
    label: 'Tagged share',
    help: 'Photos without tags are dropped in a city where at least this share of the photos, and of the users, have tags. Elsewhere they are kept, and their positions give POIs.',
    default: 0.5,
    formerly: 0,
    min: 0,
    max: 1,
    stops: [0, 0.1, 0.25, 0.5, 0.75, 0.9, 1],
    feeds: ['photos', 'census'],
  }),
  userCap: numberParameter({
    label: 'Most photos a user',
    unit: 'photos',
    help: 'Keeps at most this many of one user’s photos in a city, spread evenly over them. 0 keeps all.',
    default: 0,
    min: 0,
    max: 1_000_000,
    integer: true,
    stops: [0, 10, 20, 30, 50, 100, 200, 500, 1000],
    log: true,
    feeds: ['photos', 'census'],
  }),
};
