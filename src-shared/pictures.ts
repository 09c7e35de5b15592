// The Fluent Emoji that the build bundles. Saves hold player pictures by name: add, but never rename.

export const PLAYER_PICTURES = [
  'fox',
  'cat-face',
  'dog-face',
  'panda',
  'lion',
  'frog',
  'rabbit-face',
  'unicorn',
  'owl',
  'penguin',
  'octopus',
  't-rex',
  'robot',
  'monkey-face',
  'koala',
  'turtle',
  'tiger-face',
  'spouting-whale',
] as const

export const COUNTING_PICTURES = [
  'lady-beetle',
  'butterfly',
  'tropical-fish',
  'duck',
  'strawberry',
  'star',
  'balloon',
  'carrot',
  'cookie',
] as const

const INTERFACE_PICTURES = [
  'waving-hand-medium',
  'backhand-index-pointing-up-medium',
  'red-heart',
  'trophy',
  'fire',
  'light-bulb',
  'teddy-bear',
  'potted-plant',
  'abacus',
  'rocket',
  'sunflower',
  'tulip',
  'mushroom',
  'honeybee',
  'snail',
  'kite',
  'game-die',
  'party-popper',
  'thinking-face',
  'ring-buoy',
  'joystick',
  'top-hat',
  'seedling',
  'pizza',
  'balance-scale',
  'triangular-ruler',
  'bar-chart',
  'glowing-star',
  'deciduous-tree',
  'cactus',
  'snowman',
  'lollipop',
] as const

export const PICTURES = [...PLAYER_PICTURES, ...COUNTING_PICTURES, ...INTERFACE_PICTURES] as const

export type PlayerPicture = (typeof PLAYER_PICTURES)[number]
export type CountingPicture = (typeof COUNTING_PICTURES)[number]
export type PictureName = (typeof PICTURES)[number]
