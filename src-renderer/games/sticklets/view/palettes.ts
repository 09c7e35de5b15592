import type { World } from '../levels/worlds.ts'

export interface Palette {
  sky: string
  grass: string
  dirt: string
  dots: string
  cave: string
  farHills: string
  nearHills: string
  leaves: readonly [string, string]
  flowers: readonly [string, string]
  cloud: string
  sun: string
}

export const PALETTES: Record<World, Palette> = {
  meadow: {
    sky: '#AEEEEE',
    grass: '#76EE00',
    dirt: '#8B4513',
    dots: '#b8702f',
    cave: '#e3b584',
    farHills: '#93e2c4',
    nearHills: '#8bdf8b',
    leaves: ['#35b95a', '#5fd05f'],
    flowers: ['#ff5c93', '#ffd12e'],
    cloud: '#ffffff',
    sun: '#ffd93b',
  },
  canyon: {
    sky: '#ffe6a8',
    grass: '#ffc22e',
    dirt: '#c4501f',
    dots: '#e8803d',
    cave: '#f7c08e',
    farHills: '#ffcf96',
    nearHills: '#ffb77d',
    leaves: ['#3fb37f', '#68cc8c'],
    flowers: ['#e63774', '#8257e6'],
    cloud: '#fffaf0',
    sun: '#ff9b3d',
  },
  snow: {
    sky: '#9fd2ff',
    grass: '#ffffff',
    dirt: '#4a5fb8',
    dots: '#7890e0',
    cave: '#bcc9f5',
    farHills: '#c6e3ff',
    nearHills: '#dff0ff',
    leaves: ['#1f9e8e', '#45bba6'],
    flowers: ['#ff6f8e', '#62d3ff'],
    cloud: '#f4faff',
    sun: '#fff3b8',
  },
  factory: {
    sky: '#ffc9df',
    grass: '#35e0c0',
    dirt: '#7340b8',
    dots: '#9d6ee0',
    cave: '#dcc2f7',
    farHills: '#f6b0d8',
    nearHills: '#e6a0dd',
    leaves: ['#ff7a9e', '#ffa04d'],
    flowers: ['#ffd12e', '#ffffff'],
    cloud: '#fff0f6',
    sun: '#fff08a',
  },
}

export const INK = '#241636'
/** Each switch shares a colour and a shape with its gates. */
export const SWITCH_COLOURS = { a: '#f0386b', b: '#1f86f0' }
