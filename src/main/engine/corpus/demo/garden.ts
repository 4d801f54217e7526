// The demo's invented scenic spot. Who likes which attraction is planted here, and the routes should find it.
import type { Companions, Daytime, Season } from '../../../../shared/travel-context.ts';

export interface DemoAttraction {
  name: string;
  alias: string;
  /** Metres north and east of the gate. */
  at: [number, number];
  /** What people write about it. */
  details: string[];
  /** The chance of a visit, and the contexts in which it is far likelier or less likely. */
  appeal: number;
  draws: (Companions | Season | Daytime)[];
  repels: (Companions | Season | Daytime)[];
}

export const DEMO_SPOT = 'Lantern Lake Garden';
export const DEMO_GATE = { lat: 34.19, lon: 108.98 };

type Row = [
  string,
  string,
  number,
  number,
  string,
  number,
  DemoAttraction['draws']?,
  DemoAttraction['repels']?,
];

/** In the order of the path around the lake. */
const ROWS: Row[] = [
  ['South Gate', 'Great Gate', 0, 0, 'red doors, brass studs, stone lions, the archway', 0.8],
  [
    'Craft Bazaar',
    'Market Street',
    70,
    170,
    'old paintings, ink brushes, antique stalls, carved seals',
    0.25,
    ['elderly'],
    ['children', 'evening'],
  ],
  [
    'Puppet Theatre',
    'Shadow Stage',
    170,
    300,
    'painted puppets, drums, a tiny stage, paper dragons',
    0.15,
    ['children'],
    ['elderly', 'alone'],
  ],
  [
    'Peony Terrace',
    'Flower Terrace',
    310,
    330,
    'pink petals, bees, flower beds, stone steps',
    0.25,
    ['spring'],
    ['winter', 'evening'],
  ],
  ['Cloud Tower', 'High Tower', 440, 250, 'steep stairs, golden eaves, wind bells, the top floor', 0.8],
  [
    'Willow Teahouse',
    'Tea Pavilion',
    520,
    90,
    'green tea, clay pots, bamboo chairs, a zither',
    0.2,
    ['elderly'],
    ['children'],
  ],
  [
    'Maple Hill',
    'Red Hill',
    600,
    -90,
    'red leaves, a winding path, mossy rocks, the hilltop',
    0.2,
    ['autumn'],
    ['evening'],
  ],
  [
    'Moon Bridge',
    'Round Bridge',
    430,
    -200,
    'white marble, the round arch, carp, reflections',
    0.7,
    ['partner'],
  ],
  [
    'Water Screen',
    'Fountain Show',
    300,
    -90,
    'fountains, lasers, spray, a film on mist',
    0.1,
    ['evening'],
    ['day'],
  ],
  [
    'Boat Dock',
    'Lotus Dock',
    230,
    -290,
    'wooden boats, oars, lotus leaves, ducks',
    0.25,
    ['summer', 'friends'],
    ['winter', 'evening'],
  ],
  [
    'Poets Gallery',
    'Long Corridor',
    90,
    -300,
    'carved poems, stone tablets, painted beams, calligraphy',
    0.3,
    ['alone'],
    ['children'],
  ],
  [
    'Lantern Walk',
    'Lantern Alley',
    20,
    -150,
    'silk lanterns, riddles, tassels, candlelight',
    0.2,
    ['evening'],
  ],
];

export const DEMO_ATTRACTIONS: DemoAttraction[] = ROWS.map(
  ([name, alias, north, east, details, appeal, draws = [], repels = []]) => ({
    name,
    alias,
    at: [north, east],
    details: details.split(', '),
    appeal,
    draws,
    repels,
  }),
);
