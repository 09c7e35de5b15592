import english from '#locales/en/skills-operations.json' with { type: 'json' }
import { defineStrand } from '../define-skill.ts'

export const { defineSkill, skillsSection } = defineStrand('skills-operations', english)
