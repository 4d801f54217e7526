// Reads the value of a field, such as "和父母" or "May 2018", in Chinese or English.
import {
  monthAt,
  MONTHS,
  type Companions,
  type Daytime,
  type Season,
} from '../../../shared/travel-context.ts';
import { orderShownBy, parseTime, type DateOrder } from '../table/dates.ts';

/** Where a value names several, the first here wins: a trip with a wife and children is one with children. */
const COMPANION_WORDS: Record<Companions, RegExp> = {
  children:
    /亲子|親子|孩|娃|宝宝|儿童|儿子|女儿|\b(child|children|kids?|sons?|daughters?|bab(y|ies)|toddlers?)\b/i,
  elderly: /父母|爸|妈|老人|长辈|\b(elder(ly|s)?|seniors?|(grand)?(parents?|mother|father)|mum|mom|dad)\b/i,
  partner:
    /夫妻|情侣|两口|老公|老婆|[男女]朋?友|蜜月|\b(partner|couples?|wife|husband|spouse|(boy|girl)friend|honeymoon)\b/i,
  friends: /朋友|好友|闺蜜|同学|同事|\b(friends?|colleagues?|classmates?)\b/i,
  family: /家人|家庭|全家|\b(family|families|relatives)\b/i,
  alone: /一个人|一個人|独自|单独|独行|\b(alone|solo|myself|on my own)\b/i,
};
const SEASON_WORDS: Record<Season, RegExp> = {
  spring: /春|\bspring\b/i,
  summer: /夏|\bsummer\b/i,
  autumn: /秋|\b(autumn|fall)\b/i,
  winter: /冬|\bwinter\b/i,
};
const DAYTIME_WORDS: Record<Daytime, RegExp> = {
  evening: /夜|晚|\b(evening|night(time)?)\b/i,
  day: /白天|日间|[上中下]午|早|\b(day(time)?|morning|afternoon|noon)\b/i,
};

function matching<Key extends string>(words: Record<Key, RegExp>, value: string): Key[] {
  return (Object.keys(words) as Key[]).filter((key) => words[key].test(value));
}

const onlyOne = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

const LEFT_AT_HOME = /\b(?:no|without)(?: the| my| our)? \w+|[不没未]有?带\p{sc=Han}{1,2}/giu;

export const companionsIn = (value: string): Companions | undefined =>
  matching(COMPANION_WORDS, value.replace(LEFT_AT_HOME, ''))[0];
export const seasonIn = (value: string): Season | undefined => onlyOne(matching(SEASON_WORDS, value));
export const daytimeIn = (value: string): Daytime | undefined => onlyOne(matching(DAYTIME_WORDS, value));

/** "12", "LV.12", "Level 12". */
export function levelIn(value: string): number | undefined {
  const digits = /^(?:lv|level|等级)?[.\s]*(\d{1,9}(?:[.,]\d+)?)\s*级?$/i.exec(value)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(',', '.'));
}

const CHINESE_MONTHS = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '十一', '十二'];
const MONTH_NUMBER =
  /^(?:(\d\d?)(?:\.0)?|(\d\d?)[-/.]\d{4}|20\d\d(\d\d))$|^\d{4}[-/.:](\d\d?)(?!\d)|(?<!\d)(\d\d?)\s*月/;

/** The month of "5", "五月", "May 2018" or a whole date, unless its day and month could be swapped. */
export function monthIn(value: string, given?: DateOrder): number | undefined {
  const named = (word: string): number => MONTHS.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;
  const month =
    Number(MONTH_NUMBER.exec(value)?.slice(1).find(Boolean)) ||
    CHINESE_MONTHS.indexOf(/(十[一二]|[一二三四五六七八九十])月/.exec(value)?.[1] ?? '') + 1 ||
    value
      .toLowerCase()
      .match(/[a-z]{3,}/g)
      ?.map(named)
      .find(Boolean);
  if (month) return month <= 12 ? month : undefined;
  const order = given ?? orderShownBy(value);
  return order === 'either' ? undefined : monthOfTime(parseTime(value, order));
}

/** A small number, such as a bare year, reads as a time in early 1970 and is no date. */
export const monthOfTime = (seconds = 0): number | undefined =>
  Math.abs(seconds) > 1e8 ? monthAt(seconds) : undefined;
