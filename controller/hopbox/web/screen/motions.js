// How the figure does each move and pose. Its hips are at 0 0, y runs down, its shoulders are at
// y = -46, its eyes at -74 and the floor at 70. A hand's or foot's x is measured outwards.
//
// A track is the points that a part goes through in one loop. The first is the one that is held
// when nothing may move, so it should be the most telling.

const later = (track) => [...track.slice(track.length / 2), ...track.slice(0, track.length / 2)];
const twice = (track) => [...track, ...track];
const circle = (x, y, across, down = across) =>
  Array.from({ length: 8 }, (_, i) => [x + across * Math.sin((i * Math.PI) / 4), y - down * Math.cos((i * Math.PI) / 4)]);

// A pair of hands or feet: alike, by turns, or side by side along a track across the body.
const both = (...track) => [track, track];
const turns = (...track) => [track, later(track)];
const abreast = (gap, ...track) => [1, -1].map((side) => track.map(([x, y]) => [gap + side * x, y]));

const DOWN = [[34, 16]];
const ON_HIP = [[23, -6]];
const PAWS = both([13, -34], [13, -22]);
const UP_THE_KEYS = [40, 36, 26, 16, 12, 16, 26, 36].map((x, note) => [x, note % 2 ? -6 : -22]);

// What the legs do.
const steps = (lift, x = 15) => turns([x + lift / 4, 70 - lift], [x, 70], [x, 70], [x, 70]);
const BOB = { hips: twice([[0, 2], [0, 8]]) };
const STEP = { feet: steps(16), hips: twice([[0, 1], [0, 5]]) };
const MARCH = { feet: steps(36), hips: twice([[0, 0], [0, 4]]) };
const STOMP = { feet: steps(36, 27), hips: [[-7, 4], [0, 13], [7, 4], [0, 13]], lean: [-8, 8] };
const WADDLE = { feet: turns([24, 60], [12, 70]), hips: [[-4, 1], [4, 1]], lean: [-14, 14] };
const CROUCH = { feet: steps(18, 25), hips: twice([[0, 21], [0, 27]]) };
const TIPTOE = { feet: steps(12, 9), hips: [[0, -5]], toes: true };
const WIDE = { feet: both([32, 70]), hips: twice([[0, 8], [0, 15]]) };
const SWAY = { feet: both([22, 70]), hips: [[7, 3], [-7, 3]], lean: [11, -11] };
const SITTING = { feet: both([9, 70]), hips: [[0, 56]], knees: 1, face: "calm" };
const jump = (height, x = 11) => ({
  feet: both([x, 66 - height], [x, 70], [x, 70], [x, 70]),
  hips: [[0, -height], [0, 2], [0, 20], [0, 2]],
});

/**
 * `beat` is a loop's seconds. `lean` and `nod` are tracks of degrees. `face` is "open" or "calm".
 * `holds` and `with` are a colour picture's name, x, y and size: from one hand, or from the hips.
 * `floor` is one that lies still. `child` picks who shows it, where the next in turn could offend.
 */
const MOVES = {
  penguin: { ...WADDLE, beat: 0.9, hands: both([48, 13]) },
  kangaroo: { ...jump(24), beat: 0.9, hands: PAWS },
  elephant: { ...STOMP, beat: 1.8, hands: abreast(4, [50, -20], [0, -10], [-50, -20], [0, -10]), nod: [12, -12] },
  mouse: { ...TIPTOE, beat: 0.6, hands: both([10, -48], [12, -42]), nod: [-9, 9] },
  horse: { ...MARCH, beat: 0.8, hands: both(...twice([[8, -34], [8, -12]])), nod: twice([-5, 5]) },
  rabbit: { ...jump(12), beat: 0.7, hands: both([15, -116], [23, -106]) },
  duck: { ...CROUCH, beat: 1, hands: both(...twice([[21, -30], [20, -12]])), lean: [-12, 12], face: "open" },
  cat: { ...CROUCH, beat: 2, hands: turns([48, -72], [42, -30]), nod: [10, -10] },
  dog: { ...STEP, beat: 0.7, hands: turns([15, -40], [15, -20]), hips: [[8, 5], [-8, 5]], nod: [12], face: "open" },
  unicorn: { ...MARCH, beat: 1.1, hands: [[[2, -114]], [[66, -10], [74, -34]]] },
  panda: { ...WADDLE, beat: 2, hands: [twice(circle(0, -24, 10)), ON_HIP], face: "calm" },
  turkey: { ...MARCH, beat: 1.4, hands: [ON_HIP, ON_HIP], nod: twice([20, -14]) },
  band: { ...MARCH, beat: 1, hands: [[[44, -54]], [[-16, -56]]], with: ["trumpet", 34, -63, 62] },
  skater: { beat: 2.2, feet: turns([56, 52], [2, 70]), hips: [[-12, 6], [12, 6]], lean: [-16, 16], hands: turns([80, -26], [8, -14]) },
  skier: { beat: 1.5, feet: abreast(9, [-16, 70], [16, 70]), hips: [[14, 20], [0, 8], [-14, 20], [0, 8]], lean: [15, -15], hands: both(...twice([[46, -44], [54, -4]])) },
  astronaut: { beat: 3.6, feet: turns([38, 34], [24, 70], [16, 56], [24, 70]), hips: twice([[0, -14], [0, 12]]), hands: both(...twice([[78, -62], [70, -14]])) },
  ballet: { ...TIPTOE, beat: 3, feet: turns(...twice(twice([[7, 58], [7, 66]]))), hands: both([9, -106], [9, -106], [80, -52], [80, -52]), lean: [-6, 6] },
  pirate: { ...STOMP, beat: 1.6, hands: [[[8, -86]], ON_HIP], nod: [-12, 12] },
  giant: { ...STOMP, beat: 2.6, feet: turns([54, 30], [36, 70], [32, 70], [32, 70]), hands: turns([56, -100], [72, -56]), face: "open" },
  puddles: { ...jump(20, 24), beat: 1.1, hands: both([72, -82], [72, -20], [44, 12], [72, -20]), face: "open" },
  football: { beat: 0.9, feet: turns([4, 50], [30, 70]), hips: [[-6, 5], [6, 5]], hands: both([68, -10]), floor: ["soccer", 0, 62, 30] },
  bike: { beat: 0.9, feet: turns(...circle(19, 54, 4, 16)), hips: [[0, 5]], hands: both([44, -14]), lean: [-5, 5] },
  surfer: { ...WIDE, beat: 2.4, feet: both([42, 70]), hips: [[12, 24], [-12, 18]], lean: [13, -13], hands: turns([82, -36], [80, -58]) },
  ninja: { ...CROUCH, beat: 2.6, lean: [10, -10], hands: [[[2, -58]], [[76, -30], [80, -50]]] },

  bird: { ...BOB, beat: 1, hands: both([70, -88], [84, -46], [66, -2], [84, -46]) },
  robot: { ...STEP, beat: 1.8, hands: turns([52, -79], [52, -79], [52, -79], [52, -79], [70, -18], [70, -18], [70, -18], [70, -18]), nod: [12, 12, 12, 12, -12, -12, -12, -12] },
  fish: { ...BOB, beat: 1.9, hands: both([6, -109], [62, -90], [78, -36], [30, -70]), face: "open" },
  snail: { ...STEP, beat: 5, hands: turns([34, -108], [34, -86]), lean: [7, -7], face: "calm" },
  bee: { ...SWAY, beat: 1.2, hands: both(...twice(twice([[52, -60], [56, -36]]))) },
  dinosaur: { ...STOMP, beat: 1.6, hands: both(...twice([[40, -64], [36, -36]])), face: "open" },
  snake: { ...SWAY, beat: 1.6, hands: abreast(4, [-13, -108], [13, -108]), hips: [[-13, 5], [13, 5]], nod: [-10, 10] },
  owl: { beat: 2.8, hands: both([28, -70]), with: ["glasses", 0, -75, 56], lean: [14, 14, -14, -14], face: "open" },
  shark: { ...BOB, beat: 0.9, hands: [[[60, -76], [68, -46]], [[-40, -14], [-46, -36]]], lean: [6], face: "open" },
  spider: { ...BOB, beat: 2.4, hands: [[[44, -100], [44, -100], [40, -16], [40, -16], [42, -50], [42, -50], [44, -80], [44, -80]], [[44, -80], [44, -106], [44, -60], [40, -30], [40, -30], [42, -66], [42, -66], [44, -80]]] },
  plane: { ...SWAY, beat: 2.6, hands: both([85, -46]), lean: [20, -20] },
  train: { ...STEP, beat: 0.8, hands: turns(...circle(48, -24, 15)), face: "open" },
  car: { ...BOB, beat: 1.8, hands: turns([20, -34], [26, -16], [20, 2], [26, -16]), lean: [-8, 8], with: ["steering", 0, -16, 60] },
  rocket: { beat: 2.4, hips: [[0, -2], [0, 0], [0, 30], [0, 30]], hands: both([3, -120]), face: "open" },
  guitar: { ...WIDE, beat: 1, hands: [[[46, -48]], twice([[12, -26], [4, 4]])], nod: twice([10, -6]), with: ["guitar-acoustic", 14, -26, 92] },
  piano: { beat: 2, hands: [UP_THE_KEYS, UP_THE_KEYS.map(([x, y]) => [52 - x, -28 - y])], lean: [6, -6], keys: true },
  wizard: { ...BOB, beat: 1.3, hands: [circle(54, -70, 16), ON_HIP], holds: ["magic-staff", 14, -14, 46] },
  ghost: { ...SWAY, beat: 3, hands: turns([58, -96], [70, -64]), hips: [[12, -1], [0, 10], [-12, -1], [0, 10]], face: "open" },
  crown: { ...STEP, beat: 1.8, hands: [twice([[64, -82], [44, -86]]), ON_HIP], with: ["crown", 0, -108, 42] },
  chef: { ...BOB, beat: 1.2, hands: [circle(44, -34, 15, 6), ON_HIP], with: ["pot-mix", 46, 2, 70], holds: ["silverware-spoon", -4, 8, 36] },
  painter: { ...SWAY, beat: 2.8, hands: [[[78, -72], [52, -102], [10, -110], [52, -102]], ON_HIP], holds: ["brush", -6, 6, 50], with: ["looks", 62, -104, 60] },
  strong: { ...WIDE, beat: 1.6, hands: both([42, -76], [42, -76], [84, -50], [42, -76]) },
  apples: { beat: 2.2, hands: turns([44, -106], [52, -60], [14, -14], [52, -60]), lean: [-8, 8], holds: ["food-apple", 0, -9, 28] },
  kite: { ...SWAY, beat: 1.8, hands: [[[60, -84], [52, -58]], ON_HIP], lean: [-2, -10], holds: ["kite", 20, -24, 56] },
};

// A game's `Cue` can name these too.
const POSES = {
  scrub: { ...WIDE, beat: 1, hips: [[7, 12], [-7, 12]], lean: [10, -4], hands: [[[62, -14], [34, -12]], [[-26, -30], [0, -28]]], holds: ["broom", -24, 24, 92] },
  row: { ...WIDE, beat: 1.6, hands: both(...circle(52, -16, 20, 12)) },
  climb: { ...MARCH, beat: 1.3, hands: turns([32, -109], [36, -52]) },
  salute: { beat: 2.4, feet: both([9, 70]), hands: [[[17, -86], [17, -86], [17, -86], [58, -90]], [[26, 19]]] },
  statue: { beat: 1, feet: both([28, 70]), hips: [[0, 3]], hands: [[[52, -74]], ON_HIP], face: "open" },
  stretch: { ...SITTING, beat: 6, hands: turns([34, -110], [46, -76]), lean: [-12, 12] },
  breathe: { ...SITTING, beat: 8, hands: both([46, -104], [83, -46], [52, 4], [83, -46]) },
  sway: { ...SITTING, beat: 4, hands: both([76, -24]), lean: [14, -14] },
  drink: { beat: 3, hands: [[[20, -58], [20, -58], [52, -34], [52, -34]], DOWN], nod: [-10, -10, 0, 0], holds: ["cup-water", -7, -8, 36] },
  clap: { ...BOB, beat: 0.6, hands: both([6, -112], [52, -98]), face: "open" },
  cheer: { ...jump(14, 18), beat: 0.9, hands: both([56, -100], [50, -72]), face: "open" },
  rest: { ...SITTING, beat: 8, hands: [[[-4, -30]], [[44, 2]]], nod: [9, 4] },

  // The rest of the captain's orders.
  lookout: { ...MOVES.owl, hands: both([24, -70]), with: ["binoculars", 0, -76, 50] },
  steer: { ...MOVES.car, hands: turns([24, -38], [32, -14], [24, 10], [32, -14]), with: ["ship-wheel", 0, -12, 76] },
  sail: { ...WIDE, beat: 1.2, hands: turns([34, -108], [30, -22]) },
  waves: { ...SWAY, beat: 2.4, hands: abreast(42, [18, -98], [-18, -98]) },
  bail: { ...WIDE, beat: 1.8, hands: [[[72, -78], [40, 14]], ON_HIP], lean: [-8, 18], holds: ["pail", 4, 14, 40] },
  fishing: { ...BOB, beat: 1.6, hands: [[[76, -22], [70, -46]], twice(circle(-6, -22, 10))], holds: ["hook", -16, -22, 66] },
  soup: MOVES.chef,
  flags: { ...BOB, beat: 0.9, hands: both([66, -92], [36, -108]), holds: ["flag-variant", 10, -16, 40] },
  bell: { ...BOB, beat: 0.9, hands: [[[72, -70], [62, -16]], ON_HIP], holds: ["bell", 0, 17, 36], face: "open" },
  seaweed: { ...SWAY, beat: 1.4, hands: turns(...twice([[74, -62], [70, -20]])), nod: twice([-12, 12]) },
  jelly: { ...SWAY, beat: 0.9, hands: turns(...twice([[74, -62], [70, -20]])), nod: twice([-12, 12]), face: "open" },
  swim: { ...BOB, beat: 1.6, hands: turns([34, -110], [82, -56], [50, 8], [44, -56]), lean: [-8, 8] },
  plank: { beat: 2.4, feet: steps(12, 4), hands: both([85, -46]), lean: [7, -7] },
  peg: { beat: 0.6, feet: [[[26, 30], [26, 42]], [[6, 58], [6, 70]]], hips: [[0, -10], [0, 6]], hands: both([70, -24]), face: "open" },
  dig: { beat: 1.4, feet: [[[34, 44], [34, 68]], [[15, 70]]], hands: [[[46, -26], [46, 2]], [[-22, -38], [-22, -12]]], lean: [0, 10], holds: ["shovel", 0, 26, 76] },
  jig: { beat: 1, feet: turns([56, 44], [13, 70], [13, 70], [13, 70]), hips: twice([[0, 1], [0, 9]]), hands: [[[-18, -28]], [[-18, -20]]] },
  rats: { ...TIPTOE, beat: 0.5, feet: steps(28, 12), hands: turns([36, -46], [32, -8]), face: "open" },
  anchor: { beat: 2, hips: [[0, 40], [0, 40], [0, -2], [0, 0]], feet: both([22, 70]), hands: both([46, 8], [46, 8], [60, -96], [70, -60]) },
  star: { beat: 1.1, feet: both([48, 58], [22, 56], [10, 70], [22, 56]), hips: twice([[0, 0], [0, -14]]), hands: both([66, -94], [85, -46], [32, 18], [85, -46]) },
  crab: { beat: 2, feet: turns([52, 70], [16, 70]), hips: [[18, 22], [-18, 22]], hands: both(...twice(twice([[58, -78], [46, -72]]))) },
  whirl: { ...STEP, beat: 3, hands: abreast(32, [48, -44], [0, -24], [-48, -44], [0, -24]), nod: [14, -14] },
  march: { ...MARCH, beat: 1, hands: turns([30, 16], [46, -58]) },
  barrel: { ...jump(26, 8), beat: 0.9, hands: [ON_HIP, ON_HIP] },
  surf: MOVES.surfer,
  flippers: { ...STOMP, beat: 1.4, hands: both(...twice([[62, 0], [40, 16]])) },

  // What Quiz Hop has the room do while stamps are given.
  chicken: { ...MOVES.duck, ...BOB, feet: both([15, 70]), lean: [0], nod: [12, -12] },
  spaghetti: { ...MOVES.snake, hands: turns([66, -88], [60, -8]) },
  monkey: { ...WIDE, child: 0, beat: 1.2, hands: [twice([[22, -96], [32, -90]]), twice([[24, -26], [24, -12]])], lean: [-8, 8], face: "open" },
  windmill: { beat: 1.6, hands: turns([30, -110], [85, -46], [30, 18], [85, -46]) },
  puppy: { ...MOVES.dog, beat: 0.5, feet: both([20, 70]), lean: [-9, 9], nod: [14, -14] },
  drums: { ...BOB, beat: 0.6, hands: turns([6, -12], [16, -32]), nod: [-7, 7], face: "open" },
  bubbles: { ...SWAY, beat: 2, hands: turns([70, -88], [40, -40], [80, -30], [40, -40]), with: ["chart-bubble", 82, -104, 46] },
  washing: { ...SWAY, beat: 0.9, hands: abreast(10, ...circle(0, -24, 20, 12)) },
  octopus: { ...BOB, beat: 1.6, hands: turns(...circle(64, -48, 14, 38)) },
  juggler: { ...BOB, beat: 0.7, hands: turns(...circle(48, -32, 10, 16)), with: ["circle-multiple", 0, -122, 44], face: "open" },
};

export const MOTIONS = { ...MOVES, ...POSES, rigging: POSES.climb };
