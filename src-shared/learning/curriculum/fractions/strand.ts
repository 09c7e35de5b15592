import english from '#locales/en/skills-fractions.json' with { type: 'json' }
import { defineStrand } from '../define-skill.ts'

export const { defineSkill, skillsSection } = defineStrand('skills-fractions', english)
