// Finds a travelogue's author, level and context in its text: first in lines such as "和谁：亲子" or "Date: 3 May
// 2018", as travel sites print them, and else in the prose.
import { MONTHS, type Companions, type Daytime } from '../../../shared/travel-context.ts';
import type { NewTravelogue } from '../../workspace/spot-input.ts';
import { companionsIn, daytimeIn, levelIn, monthIn, seasonIn } from './context-values.ts';

export type Facts = Pick<NewTravelogue, 'author' | 'level' | 'month' | 'season' | 'companions' | 'daytime'>;

/** Such lines stand at the top. Further down, "时间：" is an attraction's opening hours. */
const HEAD_LENGTH = 1500;

const labelled = (labels: string): RegExp =>
  new RegExp(String.raw`(?:^|[ |·])(?:${labels}) ?[:：/]\s?([^\n|·]{1,40})`, 'gim');

const LINES = {
  author: labelled('作者|author|written by'),
  when: labelled(
    '(?:出发|出游|出行|旅行)?(?:时间|日期)|月份|季节|(?:travel |trip )?date|month|season|when|visited',
  ),
  companions: labelled('和谁|人物|同行人?|同伴|companions?|(?:travell?(?:ed|ing) )?with|trip type'),
  daytime: labelled('时段|time of day'),
  level: /(?<![a-z])(?:lv\.? ?|(?:author )?level ?: ?|等级 ?[:：] ?)(\d{1,3})(?!\d)/gi,
  published: /^(?:发表于|发布于|published(?: on)?|posted(?: on)?)[:： ]+(.{1,40})/gim,
};

const OWN = '(?:my|our|the)(?: \\w+)?';
const COMPANION_CUES: Record<Companions, RegExp> = {
  children: cue(
    '亲子|[带遛溜陪]着?(?:孩子|小孩|娃|宝宝|儿子|女儿|闺女)|一家[三四]口',
    `(?:with|took|brought|taking) ${OWN} (?:kids?|child|children|sons?|daughters?|toddler|baby)`,
  ),
  elderly: cue(
    '(?:[带陪]着?|[和跟与同])(?:父母|爸妈|老人|老妈|老爸|父亲|母亲|长辈)',
    `(?:with|took|brought|taking) ${OWN} (?:(?:grand)?(?:parents|mother|father)|mum|mom|dad)`,
  ),
  partner: cue(
    '老公|老婆|[和跟与带]着?(?:[男女]朋?友|先生|爱人|妻子|丈夫)|夫妻俩|度蜜月',
    'my (?:wife|husband|partner|(?:boy|girl)friend)|our honeymoon',
  ),
  friends: cue(
    '[和跟与约][着上了]?(?:几个|几位|三五)?(?:朋友|好友|闺蜜|小伙伴|同学|同事)',
    'with (?:\\w+ ){0,3}(?:friends?|colleagues|classmates)',
  ),
  family: cue(
    '[和跟与带]着?家人|全家(?:出游|一起)',
    `with ${OWN} family|family (?:trip|outing|holiday|vacation)`,
  ),
  alone: cue(
    '独自一人|一个人的?(?:旅行|出发|出游|逛|来|去)|独自(?:旅行|出发|前往)',
    '(?:went|came|visited|travell?(?:ed|ing)) (?:alone|solo)|solo trip|on my own|by myself',
  ),
};
const DAYTIME_CUES: Record<Daytime, RegExp> = {
  day: cue('白天|[上中下]午|早[上晨]|清晨|一大早', 'morning|afternoon|noon|daytime|by day'),
  evening: cue(
    '夜[游景场色幕晚]|晚上|傍晚|入夜|天黑',
    'evening|at night|by night|after dark|nightfall|night (?:tour|visit)',
  ),
};

const MONTH = MONTHS.join('|');
/** "May" and "March" are months only beside a day or a year, or after a word of time. */
const DATE_IN_PROSE = new RegExp(
  String.raw`(?:(?<![\d\-~至到])\d\d? ?|十[一二]|[一二三四五六七八九十])月(?=份|[初底末中]|[上下]旬| ?\d\d? ?[日号])|(?<=\d{4} ?年 ?)\d\d? ?月|\b20\d\d[-/.]\d\d?[-/.]\d|` +
    String.raw`(?<=\b(?:[Ii]n|[Ll]ast|[Tt]his|[Ee]arly|[Ll]ate|mid|of|\d\d?(?:st|nd|rd|th)?)[ -])(?:${MONTH})\b|\b(?:${MONTH}) \d`,
);

function cue(chinese: string, english: string): RegExp {
  return new RegExp(String.raw`${chinese}|\b(?:${english})\b`, 'gi');
}

/** The one that has two thirds of all the cues. */
function dominant<Key extends string>(cues: Record<Key, RegExp>, text: string): Key | undefined {
  const counts = (Object.keys(cues) as Key[]).map((key) => ({
    key,
    count: text.match(cues[key])?.length ?? 0,
  }));
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  return counts.find(({ count }) => count > 0 && 3 * count >= 2 * total)?.key;
}

/** Fills in what the fields left unknown. The date of publication is the last resort for the month. */
export function factsFromText(text: string, known: Facts, publishedMonth?: number): Facts {
  const head = text.slice(0, HEAD_LENGTH);
  const stated = <Value>(line: RegExp, read: (value: string) => Value | undefined): Value | undefined =>
    head
      .matchAll(line)
      .map(([, value]) => read(value.trim()))
      .find((value) => value !== undefined);
  const inProse = (): number | undefined =>
    monthIn(DATE_IN_PROSE.exec(head.replace(LINES.published, ''))?.[0] ?? '');
  const month = known.month ?? (known.season ? undefined : stated(LINES.when, monthIn));
  const season = known.season ?? stated(LINES.when, seasonIn);
  return {
    author:
      known.author ?? stated(LINES.author, (value) => value.replace(LINES.level, '').trim() || undefined),
    level: known.level ?? stated(LINES.level, levelIn),
    month: month ?? (season ? undefined : (inProse() ?? publishedMonth ?? stated(LINES.published, monthIn))),
    season,
    companions: known.companions ?? stated(LINES.companions, companionsIn) ?? dominant(COMPANION_CUES, text),
    daytime: known.daytime ?? stated(LINES.daytime, daytimeIn) ?? dominant(DAYTIME_CUES, text),
  };
}
