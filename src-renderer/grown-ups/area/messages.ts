import english from '#locales/en/grown-ups.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('grown-ups', english)

export const areaMessages = section('area')
export const classMessages = section('classes')
export const errorMessages = section('errors')
export const reportMessages = section('reports')
export const findingMessages = section('findings')
export const damageMessages = section('damage')
export const stationMessages = section('station')
export const savesAtRiskMessages = section('saves-at-risk')
export const upkeepMessages = section('upkeep')
export const workLinkMessages = section('work-link')
export const shelfMessages = section('shelf')
