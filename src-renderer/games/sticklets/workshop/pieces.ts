// What there is to build with, and how many stickers earn each.
import type { Scenery } from '../levels/worlds.ts'

export const BRUSHES = {
  land: [
    ['rock', '%', 0],
    ['dirt', '#', 0],
    ['water', '~', 0],
    ['steel', '=', 0],
    ['belt-right', '>', 0],
    ['belt-left', '<', 0],
    ['gate-a', 'A', 0],
    ['gate-b', 'B', 3],
  ],
  things: [
    ['door', 'D', 0],
    ['portal', 'O', 0],
    ['spring', 's', 0],
    ['switch-a', 'a', 0],
    ['cactus', '^', 1],
    ['switch-b', 'b', 3],
    ['snapper', 'V', 5],
    ['lever', 'c', 7],
  ],
} as const

export const SCENERY_STICKERS: Record<Scenery, number> = {
  meadow: 0,
  canyon: 1,
  snow: 2,
  factory: 4,
  beach: 6,
  mountain: 10,
  moon: 14,
}

export const STICKERS_FOR_A_SECOND_DOOR = 8
