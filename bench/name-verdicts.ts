// Model-labelled verdicts on the names of each park's most visited POIs, given from each name and its position.
//   y  its own name, by which a visitor could ask the way to it
//   n  "Near" such a name, within 500 m
//   -  anything else: a region, a subject, a sight seen from afar, a kind of which the park has several, a farther neighbour

/** The naming was designed on these. The other parks' names were first seen when they were labelled. */
export const DESIGN_PARKS =
  'badl bibe cave crla cuva drto grsa hale hosp jeff jotr meve pinn sequ shen viis'.split(' ');

/** A digest of the names that were labelled, and a verdict for each. Other names count as unlabelled. */
export const VERDICTS: Record<string, [string, string]> = {
  badl: ['daad9c', 'yyyyyyyyyy'],
  bibe: ['f177c7', 'yyyyyyyyyy'],
  bisc: ['20f14a', 'yy'],
  blca: ['015871', 'yyyyyyyyyy'],
  care: ['65d9c8', '-y-yyyy-yy'],
  cave: ['8e62a8', 'yn-'],
  chis: ['1b72ff', 'yyyyyyy-ny'],
  cong: ['729613', '-y'],
  crla: ['133cd2', 'yyyyynnnny'],
  cuva: ['4bc947', 'yyyyyyyyyy'],
  drto: ['2bfb2c', 'yynyn'],
  grba: ['a80455', 'yyyy'],
  grsa: ['38ca3f', 'y-yyynn-yn'],
  gumo: ['833ca4', 'ynyyyyyy'],
  hale: ['e07a16', 'yyyy-yyy--'],
  havo: ['98d34f', 'yy-yyyyyyy'],
  hosp: ['e3dfba', 'yyy'],
  indu: ['9b3e6b', 'yyyyyy-yy'],
  isro: ['13f554', 'yyy'],
  jeff: ['dfc98d', 'yy-'],
  jotr: ['7271ed', 'yyyyyy-yyy'],
  lavo: ['63f08f', 'yyyyyyyyyn'],
  maca: ['1ff827', '--y'],
  meve: ['0938fc', 'yyyyyyyy-y'],
  noca: ['3eae1b', 'y-y-'],
  pefo: ['6448b1', 'yyyy-yy-yy'],
  pinn: ['9c2101', 'yyyyyy-n-y'],
  redw: ['625b9f', 'y-yyyyy-y-'],
  sagu: ['a81d75', 'yyyy--'],
  sequ: ['965ebc', 'yyyyyy-yy-'],
  shen: ['7318fa', 'yyyyyyyyyy'],
  thro: ['c907af', 'yyy-yyyy-y'],
  viis: ['e25bbe', 'yyyyyyyyyy'],
  whsa: ['842b9c', '-yyny--'],
  wica: ['771f94', '-y'],
};
