import type { Season } from '../levels/levels.ts'
import type { PropName } from './props.ts'

export interface Palette {
  lawn: readonly [light: string, dark: string]
  ground: string
  /** Patches and shadows on the ground. */
  groundLight: string
  groundDark: string
  edging: readonly [string, string]
  fence: string
  hedge: readonly [string, string]
  crowns: readonly string[]
  petals: readonly string[]
  tall: readonly PropName[]
  low: readonly PropName[]
}

export const SEASONS: Record<Season, Palette> = {
  spring: {
    lawn: ['#b1ec62', '#94dc4b'],
    ground: '#5cc648',
    groundLight: '#6dd251',
    groundDark: '#45ad41',
    edging: ['#f08f55', '#e07a42'],
    fence: '#fffdf5',
    hedge: ['#23964a', '#34b055'],
    crowns: ['#ff9fc6', '#3fb854', '#ffc0da', '#2fa85a'],
    petals: ['#ffffff', '#ff6fa5', '#ffd93b', '#b388ff'],
    tall: ['tree', 'tree', 'bush', 'beehive', 'tree', 'bush'],
    low: ['flowers', 'flowers', 'tulips', 'tulips', 'toadstool', 'pebbles'],
  },
  summer: {
    lawn: ['#a9ea55', '#8ad840'],
    ground: '#f2cf7c',
    groundLight: '#f9de95',
    groundDark: '#dcb060',
    edging: ['#b9773f', '#a46533'],
    fence: '#5bc0f5',
    hedge: ['#1f9148', '#30ab50'],
    crowns: ['#3fb854', '#2aa34f', '#6ccb3f'],
    petals: ['#ff5d5d', '#ffffff', '#ff9a2e', '#4fb4ff'],
    tall: ['sunflower', 'sunflower', 'bush', 'sunflower', 'tree', 'wateringCan'],
    low: ['carrots', 'cabbage', 'carrots', 'cabbage', 'flowers'],
  },
  autumn: {
    lawn: ['#b9e65a', '#9cd444'],
    ground: '#f0a545',
    groundLight: '#f7bb58',
    groundDark: '#d8872f',
    edging: ['#b5abc4', '#9c91b0'],
    fence: '#a8622f',
    hedge: ['#2a8c42', '#3ba549'],
    crowns: ['#f0532f', '#ffc52e', '#ff822e', '#d9384a'],
    petals: ['#e8452f', '#ffe14d', '#b8501f'],
    tall: ['tree', 'tree', 'bush', 'tree', 'pine'],
    low: ['pumpkin', 'toadstool', 'fallenLeaves', 'pumpkin', 'pebbles', 'fallenLeaves'],
  },
  dusk: {
    lawn: ['#7fe09a', '#62cd88'],
    ground: '#4a49a8',
    groundLight: '#5759bb',
    groundDark: '#3a378c',
    edging: ['#c9b6ff', '#ad97f0'],
    fence: '#8f83e0',
    hedge: ['#137a66', '#1f9678'],
    crowns: ['#26a69a', '#8b6be8', '#3b8fd9'],
    petals: ['#7df9ff', '#ff9de2', '#fff07a'],
    tall: ['pine', 'lantern', 'pine', 'bush', 'tree', 'lantern'],
    low: ['glowcap', 'flowers', 'glowcap', 'fireflies', 'fireflies'],
  },
}
