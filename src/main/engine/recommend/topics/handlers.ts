import type { topicsCalls } from '../../../../shared/api/topics.ts';
import { findCity, listCities } from '../../../workspace/cities.ts';
import type { Handlers } from '../../core/job.ts';
import { topicReport } from './topic-report.ts';

export const handlers: Handlers<typeof topicsCalls> = {
  'topics.report': ({ params, city, ...request }, job) =>
    topicReport(job, findCity(listCities(job.workspace), city), params, request),
};
