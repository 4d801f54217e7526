// A topic model as a list, as the ATCF paper's Table V, as a map, and as a convergence curve.
import { TOPIC_MODELS, type Topic, type TopicQuality, type TopicReport } from '../api/topics.ts';
import { PALETTE, type Series, type SeriesFigure, type Table } from '../figure.ts';
import { formatCount } from '../wording.ts';

export const tagList = ({ tags }: Pick<Topic, 'tags'>, count = Infinity): string =>
  tags
    .slice(0, count)
    .map(({ tag }) => tag)
    .join(', ');

export const largestFirst = <Each extends Topic>(topics: Each[]): Each[] =>
  topics.toSorted((a, b) => b.share - a.share);

function notesOf({ model, city, topics, relevance }: TopicReport): string[] {
  const order = relevance === 1 ? 'probability' : `relevance (λ = ${relevance})`;
  return [
    `${TOPIC_MODELS[model]} of ${city}, N_z = ${topics.length}.`,
    `Tags are in order of ${order}. Those that fewer than three people used are left out.`,
  ];
}

/** How far the topics are themes that people share, and how to read the two figures. */
export function qualityNotes({ topics }: TopicReport): string[] {
  const coherences = topics.flatMap(({ coherence }) => coherence ?? []);
  const meanCoherence = coherences.reduce((a, b) => a + b, 0) / coherences.length;
  const owned = topics.filter(({ largestUser }) => largestUser > 0.5).length;
  return [
    `${coherences.length > 0 ? `Mean coherence ${meanCoherence.toFixed(3)}. ` : ''}Topics that are mostly one user’s: ${owned} of ${topics.length}.`,
    'Coherence is the NPMI of a topic’s ten commonest tags over users, from −1 to 1. Largest user is their share of its tokens.',
  ];
}

export const describeQuality = ({ coherence, largestUser }: TopicQuality): string =>
  `Coherence ${coherence?.toFixed(2) ?? 'unknown'}. Its largest user has ${(100 * largestUser).toFixed(0)}% of its tokens.`;

export function topicsTable(report: TopicReport, tags = Infinity): Table {
  return {
    title: `Topics in ${report.city}`,
    columns: ['Topic', 'Share', 'Tags', 'Coherence', 'Largest user'],
    rows: largestFirst(report.topics).map((topic) => [
      topic.number,
      topic.share,
      tagList(topic, tags),
      topic.coherence,
      topic.largestUser,
    ]),
    notes: [...notesOf(report), ...qualityNotes(report)],
  };
}

/** Some topics side by side, each tag with its probability. */
export function topicWordsTable(report: TopicReport, topics: Topic[]): Table {
  const depth = Math.max(...topics.map(({ tags }) => tags.length));
  return {
    title: `${topics.length === 1 ? 'Topic' : 'Topics'} ${topics.map(({ number }) => number).join(', ')} in ${report.city}`,
    columns: topics.flatMap(({ number }) => [`Topic ${number}`, 'Probability']),
    rows: Array.from({ length: depth }, (_, rank) =>
      topics.flatMap(({ tags }) => [tags[rank]?.tag ?? null, tags[rank]?.probability ?? null]),
    ),
    notes: notesOf(report),
  };
}

export const otherTopics = (topics: Topic[], chosen: Topic): Topic[] =>
  topics.filter(({ number }) => number !== chosen.number);

/** The first series has the `otherTopics`, each labelled with its number. */
export function topicMapFigure({ topics, layout, vocabulary }: TopicReport, chosen: Topic): SeriesFigure {
  const { x, y } = layout!;
  const series = (name: string, colour: string, shown: Topic[]): Series => ({
    name,
    colour,
    x: shown.map(({ number }) => x[number - 1]),
    y: shown.map(({ number }) => y[number - 1]),
    labels: shown.map(({ number }) => String(number)),
    sizes: shown.map(({ share }) => Math.max(4, Math.min(60, 140 * Math.sqrt(share)))),
  });
  return {
    kind: 'scatter',
    title: 'Topic map',
    x: { title: 'Hellinger distance' },
    y: { title: 'Hellinger distance' },
    series: [
      series('Other topics', PALETTE.sky, otherTopics(topics, chosen)),
      series(`Topic ${chosen.number}`, PALETTE.orange, [chosen]),
    ],
    notes: [
      'Topics with tags in common lie close, as far as a plane allows. Area is share of tokens.',
      ...(vocabulary < topics.length
        ? [`With only ${vocabulary} distinct tags, many topics are the same: lower N_z.`]
        : []),
    ],
  };
}

export function samplingNote({
  tokens,
  vocabulary,
  iterations,
  seconds,
  logLikelihood,
}: TopicReport): string {
  const corpus = `${formatCount(tokens)} tokens of ${formatCount(vocabulary)} tags`;
  return `${corpus}; ${iterations} sweeps took ${seconds.toFixed(2)} s and reached a log-likelihood of ${logLikelihood.toFixed(4).replace('-', '−')} a token.`;
}

export function convergenceFigure(report: TopicReport): SeriesFigure {
  const { trace, model } = report;
  return {
    kind: 'lines',
    title: 'Convergence',
    x: { title: 'Sweep' },
    y: { title: 'Log-likelihood a token' },
    series: [
      {
        name: TOPIC_MODELS[model],
        colour: model === 'atcf' ? PALETTE.blue : PALETTE.purple,
        x: trace.map(({ iteration }) => iteration),
        y: trace.map(({ logLikelihood }) => logLikelihood),
      },
    ],
    notes: [samplingNote(report)],
  };
}
