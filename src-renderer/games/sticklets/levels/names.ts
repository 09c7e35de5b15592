// A child's level is named with one word from each list. Codes hold a word's place, so add only at the end, up to 16.

export const NAME_ANIMALS = [
  'fox',
  'frog',
  'panda',
  'lion',
  'owl',
  'penguin',
  'octopus',
  'robot',
  'unicorn',
  'koala',
  'turtle',
  'elephant',
  'crab',
  'hedgehog',
  'shark',
  'snail',
] as const

export const NAME_PLACES = [
  'castle',
  'volcano',
  'island',
  'circus',
  'mountain',
  'party',
  'rocket',
  'rainbow',
  'picnic',
  'puzzle',
  'slide',
  'race',
  'camp',
  'garden',
  'wave',
  'moon',
] as const

export interface LevelName {
  animal: (typeof NAME_ANIMALS)[number]
  place: (typeof NAME_PLACES)[number]
}
