// What words say of a phrase as a place's name. The lists are mostly English, with the commonest words for sights in
// five other languages. All are folded, as `words` gives them.
import { deu, eng, fra, ita, por, spa } from 'stopword';

const setOf = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Kinds of place that end a name: Brandywine Falls. */
const ENDINGS = setOf(
  `abbey amphitheater amphitheatre aquarium arch arches arena avenue basilica basin bay beach bluff boardwalk boulevard
  bridge butte cabin camp campground canal canyon cape capitol castle cathedral cave cavern caverns caves cay cemetery
  center centre chapel church circus cliff cliffs college cone corner courthouse cove crater creek dam depot dock dome
  dune dunes falls farm field fields flat flats forest fort fortress fountain gallery gap garden gardens gate geyser
  glacier gorge grotto grove gulch hall harbor harbour head hill hills hollow hotel house inn island junction key knob
  lagoon lake lakes ledges library lighthouse lodge log lookout loop market marsh meadow meadows memorial mesa mill mills
  mine monastery monument mosque mounds mountain museum oasis observatory opera outlook overlook pagoda palace park pass
  peak peaks pier plantation plaza point pond pool pools pueblo quay ranch range reef reservoir resort ridge rim river
  road rock rocks room row ruin ruins school shrine spring springs square stadium station statue store street summit tank
  temple terrace theater theatre tomb tower trail trailhead tree tube tunnel university valley vents viaduct view viewpoint
  village vista wall wash wat wharf works zoo brucke dom kirche platz schloss tor turm`,
);

/** Kinds of place that begin one: Fort Jefferson, Pont Neuf. */
const BEGINNINGS = setOf(
  `basilica camp cape cathedral church fort lake mount mt museum palace point statue temple tower arc arco casa castel
  castello castelo castillo catedral cathedrale chateau chiesa duomo eglise fontana iglesia jardin mercado monte musee
  museo museu palacio palais palazzo parc parque piazza place playa plaza pont ponte porta praca puente puerta schloss
  torre tour wat`,
);

/** What a place has so few of that one can ask for "the" one. */
const FACILITIES = setOf(
  `visitorcenter visitorcentre visitorscenter summit campground lighthouse observatory entrance entrancesign cathedral
  castle museum harbor harbour marina amphitheater zoo aquarium cityhall townhall trainstation coveredbridge lavatube
  steamvents naturalbridge naturalentrance`,
);

/** Occasions, weather, subjects and photographers' jargon: true of a photo, and no name of a place. */
const COMMON = setOf(
  `vacation vacations holiday holidays travel travels trip roadtrip tour tourism tourist tourists adventure honeymoon wedding
  family friends people selfie portrait kids fun love weekend visit visitor visitors hike hikes hiking walk walking drive
  driving camping climbing backpacking biking snorkeling swimming day night morning evening afternoon sunrise sunset dawn
  dusk twilight winter summer autumn fall january february march april may june july august september october november
  december sun moon stars star milkyway milky way sky skies cloud clouds fog mist rain rainbow storm snow ice light lights
  shadow shadows reflection reflections silhouette landscape landscapes nature natural scenic scenery outdoor outdoors
  panorama panoramic pano views wilderness wildlife wild animal animals bird birds deer elk bear bison buffalo sheep
  bighorn goat squirrel chipmunk lizard snake turtle fish fox coyote dog horse horses insect butterfly heron condor raven
  woodpecker flower flowers wildflower wildflowers plant plants trees leaves foliage grass moss cactus cacti wood woods
  water waterfall waterfalls stream ocean sea coast shore waves sand desert mountains volcano lava stone geology formation
  formations erosion fossil prairie islands architecture building buildings city town urban skyline art sculpture history
  historic historical ancient heritage unesco landmark sign signs train railroad car boat bike bus highway path stairs
  window door interior exterior inside detail blue red green yellow orange white black blackandwhite bw color colors colour
  beautiful pretty macro longexposure wideangle film video upload untitled img dsc photo image picture north south east
  west northern southern eastern western southwest northwest national state nps np usa us america nm top near looking along
  clarendon amaro mayfair lofi xproii walden valencia hefe earlybird nashville hudson rise sierra ludwig juno lark normal`,
);

/** Common words that are as often part of a name: Sunset Point, Bear Gulch, White House. */
const ALSO_IN_NAMES = setOf(
  `sunrise sunset sun moon star rainbow panorama natural deer elk bear buffalo sheep goat turtle fox horse condor cactus lava
  fossil door window blue red green yellow white black north south east west honeymoon city art history skyline prairie
  ice hudson valencia sierra`,
);

/** Small words inside a name: Angel of the North, Arc de Triomphe. */
export const LINKS = setOf('of the de del della di du des la le los las da do dos am an der von y');

const STOP_WORDS = new Set(
  [...eng, ...fra, ...deu, ...ita, ...spa, ...por].filter((word) => word.length <= 3),
)
  .union(new Set(eng))
  .difference(setOf('el la le los las il san sea bay war ben big old hat wat dom tor'));

const STATES_AND_CONTINENTS = `alabama alaska arizona arkansas california colorado connecticut delaware florida georgia hawaii idaho
  illinois indiana iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri
  montana nebraska nevada newhampshire newjersey newmexico newyork northcarolina northdakota ohio oklahoma oregon
  pennsylvania rhodeisland southcarolina southdakota tennessee texas utah vermont virginia washington westvirginia
  wisconsin wyoming unitedstatesofamerica england scotland wales uk europe europa asia africa northamerica southamerica caribbean`;

function countryNames(): string[] {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return ['en', 'fr', 'de', 'it', 'es', 'pt'].flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    return codes.flatMap((code) => names.of(code) ?? []);
  });
}

let regions: string[] | undefined;

/** Countries in six languages, the states of the USA, and continents. */
export const wideRegions = (): string[] => (regions ??= [...countryNames(), ...setOf(STATES_AND_CONTINENTS)]);

const BEGINS_NO_NAME = setOf('near along looking inside view views national state');
const NAMES_A_REGION = /national(?:park|forest|seashore|lakeshore)|county|province|^np|np$/;

export const isKindOfPlace = (word: string): boolean => ENDINGS.has(word) || BEGINNINGS.has(word);
export const isListed = (word: string): boolean => isKindOfPlace(word) || COMMON.has(word) || LINKS.has(word);
export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);

/**
 * `sight` says its kind and which one: Leleiwi Overlook. `described` says that in common words: Fish Market.
 * `facility` and `kind` say only its kind: Visitor Center, Mill.
 * `bare` has no word for a kind of place, so it may be a name, as Colosseum is, or any other word.
 */
export type NameForm = 'sight' | 'described' | 'facility' | 'kind' | 'bare';

/** Undefined for what cannot be a name. */
export function formOf(parts: string[]): NameForm | undefined {
  const [first, last, key] = [parts[0], parts.at(-1)!, parts.join('')];
  if (FACILITIES.has(key)) return 'facility';
  if (NAMES_A_REGION.test(key) || isStopWord(first) || isStopWord(last) || LINKS.has(last) || key.length < 2)
    return undefined;
  if (BEGINS_NO_NAME.has(first) || parts.some((word) => isStopWord(word) && !LINKS.has(word)))
    return undefined;
  const isTelling = (word: string): boolean => !COMMON.has(word) || ALSO_IN_NAMES.has(word);
  const rest = ENDINGS.has(last) ? parts.slice(0, -1) : BEGINNINGS.has(first) ? parts.slice(1) : undefined;
  if (rest?.length === 0) return ENDINGS.has(last) ? 'kind' : undefined;
  if (rest) return rest.some((word) => isTelling(word) && !LINKS.has(word)) ? 'sight' : 'described';
  return isTelling(last) && parts.some((word) => !isListed(word)) ? 'bare' : undefined;
}
