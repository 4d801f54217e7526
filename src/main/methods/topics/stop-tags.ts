// Tags that say nothing of a traveller's taste: stop words, and the jargon of cameras and photo sites (section IV-B).
import { deu, eng, fra, ita, por, spa } from 'stopword';
import { foldTag } from '../city-photos.ts';
import { parseTags } from '../../../shared/tag-list.ts';

/** Stop words of one language that are places or sights in another. */
const MEANINGFUL = 'war hat die see bin son ton pour par sea fin mar era sur bay lei dove come tan man'.split(
  ' ',
);

const JARGON =
  `camera cameraphone digital dslr slr lens tripod handheld raw jpg jpeg img dsc hdr photomatix photoshop lightroom
  photo photos photograph photographs photography photographer picture pictures pic pics image images foto fotos
  flickr explore explored interestingness geotagged geotag gps upload uploaded instagram instagramapp square squareformat
  iphoneography hipstamatic vsco vscocam copyright creativecommons allrightsreserved cc eos powershot coolpix rebel
  sony pentax leica sigma tamron tokina zeiss kodak samsung gopro ricoh minolta android`.split(/\s+/);

const JARGON_PATTERNS = [
  /^[\d\p{P}\p{S}]+$/u, // years, dates and counters
  /^[a-z]\w*:\w+=/, // machine tags, such as geo:lat=…
  /^(canon|nikon|nikkor|fujifilm|olympus|panasonic|lumix|sony|pentax|eos|iphone|ilce|dmc|dsc|img)[a-z]*[ _-]?[a-z]?\d/,
  /^(canon|nikon|nikkor|fujifilm|panasonic|lumix|iphone)(eos|rebel|powershot|coolpix)?$/,
  /\dmm|^(d\d{2,4}[a-z]?|\d{1,4}d(mark|mk)?i*|f\d+|iso\d+)$/, // lenses, bodies and exposures
];

const BUILT_IN = new Set([...eng, ...fra, ...deu, ...ita, ...spa, ...por, ...JARGON]).difference(
  new Set(MEANINGFUL),
);

const listed = (text: string): Set<string> => new Set(parseTags(text).map(foldTag));

/** `stopTags` and `keepTags` are the user's edits to the built-in list. */
export function stopList(stopTags: string, keepTags: string): (tag: string) => boolean {
  const [stopped, kept] = [listed(stopTags), listed(keepTags)];
  const builtIn = (tag: string): boolean =>
    BUILT_IN.has(tag) || JARGON_PATTERNS.some((pattern) => pattern.test(tag));
  return (tag) => stopped.has(tag) || (!kept.has('*') && !kept.has(tag) && builtIn(tag));
}
