import type { Scenery } from '../levels/worlds.ts'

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

export const PALETTES: Record<Scenery, Palette> = {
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
  mountain: {
    sky: '#cfe0ff',
    grass: '#8be04a',
    dirt: '#2c7f8c',
    dots: '#4ba7b0',
    cave: '#b5e0dd',
    farHills: '#b9b4f5',
    nearHills: '#9fc9f0',
    leaves: ['#27a566', '#55c97a'],
    flowers: ['#ff6f8e', '#ffd12e'],
    cloud: '#ffffff',
    sun: '#ffd93b',
  },
  beach: {
    sky: '#8fe3ff',
    grass: '#ffe9a0',
    dirt: '#e0a04a',
    dots: '#f5c577',
    cave: '#fbe2b3',
    farHills: '#4cc4f5',
    nearHills: '#7ddcf0',
    leaves: ['#22b573', '#5fd68a'],
    flowers: ['#ff6f61', '#ffffff'],
    cloud: '#ffffff',
    sun: '#ffd93b',
  },
  moon: {
    sky: '#8f86e8',
    grass: '#e9e6ff',
    dirt: '#554a94',
    dots: '#7a6fc0',
    cave: '#b9b1ec',
    farHills: '#a39bf0',
    nearHills: '#b7b0f7',
    leaves: ['#4df0d2', '#ff9de2'],
    flowers: ['#fff07a', '#7df9ff'],
    cloud: '#c5bffb',
    sun: '#fffbe0',
  },
}

export const INK = '#241636'
/** Each switch shares a colour and a shape with its gates. */
export const SWITCH_COLOURS = { a: '#f0386b', b: '#1f86f0' }
