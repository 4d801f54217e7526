import { z } from 'zod';
import { paramsSchema } from '../parameters/index.ts';
import { query } from './call.ts';

export const TOPIC_MODELS = { atcf: 'Author-topic model', lda: 'LDA' } as const;
export type TopicModelName = keyof typeof TOPIC_MODELS;

export interface Topic {
  /** From 1. It is the same wherever this model's topic shows. */
  number: number;
  /** Of the city's tokens. */
  share: number;
  /** With their tokens in this topic and in all. */
  tags: { tag: string; probability: number; count: number; total: number }[];
}

export interface TopicQuality {
  /** The mean NPMI of its ten commonest tags, with each user as a document: from -1 to 1. Null with fewer than two. */
  coherence: number | null;
  /** The share of its tokens that its largest user has. */
  largestUser: number;
}

export interface TopicReport {
  city: string;
  model: TopicModelName;
  relevance: number;
  vocabulary: number;
  tokens: number;
  iterations: number;
  /** Spent sampling, when the model was learnt. */
  seconds: number;
  /** Per token. */
  logLikelihood: number;
  trace: { iteration: number; logLikelihood: number }[];
  topics: (Topic & TopicQuality)[];
  /** Each topic's position on the topic map, where that was asked. */
  layout?: { x: number[]; y: number[] };
  /** The commonest tags that the stop list removed. */
  stopped: { tag: string; count: number }[];
}

const fromZeroToOne = 'must be a number from 0 to 1';

export const topicsCalls = {
  'topics.report': query(
    z.object({
      params: paramsSchema,
      city: z.string(),
      model: z.enum(['atcf', 'lda'], 'must be atcf or lda').default('atcf'),
      relevance: z.number(fromZeroToOne).min(0, fromZeroToOne).max(1, fromZeroToOne).default(1),
      top: z.int().min(1, 'must be at least 1').default(10),
      layOut: z.boolean().default(false),
    }),
  ).returns<TopicReport>(),
};
