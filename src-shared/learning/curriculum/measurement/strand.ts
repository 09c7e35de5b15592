import english from '#locales/en/skills-measurement.json' with { type: 'json' }
import { defineStrand } from '../define-skill.ts'

export const { defineSkill, skillsSection } = defineStrand('skills-measurement', english)
