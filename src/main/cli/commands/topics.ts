import type { Command } from 'commander';
import type { TopicModelName } from '../../../shared/api/topics.ts';
import { UserError } from '../../../shared/errors.ts';
import {
  describeQuality,
  samplingNote,
  topicsTable,
  topicWordsTable,
} from '../../../shared/figures/topics.ts';
import { engineCommand, perform, wholeNumber } from '../command.ts';

interface Options {
  city: string;
  model?: TopicModelName;
  relevance?: number;
  top?: number;
  topic?: number;
}

export function addTopicsCommands(program: Command): void {
  engineCommand(program, 'topics', 'learn a city’s topics and list their tags')
    .requiredOption('--city <city>', 'the city')
    .option('--model <name>', 'atcf (the author-topic model; default) or lda', (name) => name.toLowerCase())
    .option(
      '--relevance <lambda>',
      'from 0 (tags peculiar to a topic first) to 1 (its commonest; default)',
      Number,
    )
    .option('--top <count>', 'tags a topic (default: 10)', wholeNumber)
    .option('--topic <number>', 'print only this topic, with its tags’ probabilities', wholeNumber)
    .action(
      perform<Options>(async ({ call, params, options: { city, model, relevance, top, topic } }) => {
        const report = await call('topics.report', { params, city, model, relevance, top });
        if (topic === undefined) return { json: report, text: [topicsTable(report), samplingNote(report)] };
        const topics = report.topics.filter(({ number }) => number === topic);
        if (topics.length === 0)
          throw new UserError(`There is no topic ${topic}: they run from 1 to ${report.topics.length}.`);
        return {
          json: { ...report, topics },
          text: [topicWordsTable(report, topics), describeQuality(topics[0])],
        };
      }),
    );
}
