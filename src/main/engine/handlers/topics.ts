import type { topicsCalls } from '../../../shared/api/topics.ts';
import { findCity, listCities } from '../../workspace/cities.ts';
import type { Handlers } from '../job.ts';
import { stage } from '../stage.ts';
import { modelStage, topicReport } from '../topics/topic-report.ts';

export const handlers: Handlers<typeof topicsCalls> = {
  'topics.report': ({ params, city, ...request }, job) =>
    topicReport(job, findCity(listCities(job.workspace), city), params, request),

  async 'topics.layout'({ params, city, model }, job) {
    const fitted = await modelStage(job, findCity(listCities(job.workspace), city), params, model);
    return job.get(
      stage({
        name: 'topicLayout',
        params,
        inputs: { fitted },
        persist: true,
        compute: (inputs, _params, { work }) => work('topics', 'mapTopics', inputs.fitted),
      }),
    );
  },
};
