package art

import (
	"sync"

	"overcrit/layout"
)

// Named draws one of the emblems that rules.Emblems lists, on a plain ground. It returns nil for any other name.
func Named(name string, size float64, palette Palette) *layout.Frame {
	const mild = 1
	subject := Subject(name, mild, size, palette)
	if subject != nil {
		subject.Shapes = append(Ground("", mild, size, palette).Shapes, subject.Shapes...)
	}
	return subject
}

// Ground draws what a motif puts behind a Subject of that severity. It is apart so that a deck can store it once.
func Ground(motif string, severity int, size float64, palette Palette) *layout.Frame {
	return styleOf(motif).ground(severity, size, palette).frame
}

// Subject draws a named emblem without its ground, or returns nil for an unknown name.
func Subject(name string, severity int, size float64, palette Palette) *layout.Frame {
	subject := subjects()[name]
	if subject == nil {
		return nil
	}
	// Most are bulkier than a motif's weapons, and would be lost among the rays at full size.
	shrink := [...]float64{0.9, 0.9, 0.82, 0.76}[min(max(severity, 0), 3)]
	p := emblemPen(size, palette)
	p.scale(shrink).relief(subject)
	return p.frame
}

var subjects = sync.OnceValue(func() map[string]func(pen) {
	return map[string]func(pen){
		"sword": tilted(sword), "dagger": dagger, "crossed-swords": crossedSwords, "axe": tilted(axe), "hammer": tilted(hammer), "flail": flail,
		"scythe": scythe, "arrow": tilted(arrow), "arrows": arrows, "target": target,
		"dropped-sword": droppedSword, "stuck-sword": stuckSword, "notched-sword": notchedSword, "broken-sword": snappedSword, "loose-axe": flyingAxe, "broken-arrow": snappedArrow,
		"shield": scaled(0.85, shield), "broken-shield": splitShield, "armour": breastplate, "broken-armour": brokenArmour, "helm": dentedHelm, "anvil": anvil,
		"eye": eye, "ear": ear, "nose": nose, "tongue": tongue, "tooth": tooth, "hand": palm,
		"fist": fist, "foot": foot, "footprints": footprints, "heart": heart, "broken-heart": brokenHeart, "brain": brain,
		"lungs": lungs, "ribs": ribs, "bone": tilted(longBone), "broken-bone": brokenBone, "blood": blood,
		"rage": rage, "daze": daze, "scar": scar, "blindfold": blindfold, "eyepatch": eyepatch, "fallen": fallen,
		"sleep": sleep, "hook": hook, "crutch": crutch,
		"skull": skull, "crossbones": crossbones, "crowned-skull": crownedSkull, "pierced-skull": piercedSkull, "gravestone": gravestone, "coffin": coffin,
		"hourglass": hourglass, "candle": candle,
		"boot": boot, "belt": belt, "purse": purse, "coins": coins, "chest": chest, "key": key,
		"ring": ring, "gift": gift, "flask": flask, "broken-flask": brokenFlask, "book": spellBook, "scroll": scroll,
		"lens": lens, "needle": needle, "scissors": scissors, "chain": chain,
		"bell": bell, "drum": drum, "lute": lute, "mask": mask, "white-flag": whiteFlag, "signpost": signpost,
		"skittles": skittles, "meat": meat, "bowl": bowl,
		"flame": flame, "lightning": lightning, "cloud": cloud, "whirlwind": whirlwind, "bucket": bucket, "rock": rock,
		"pillar": pillar, "snail": snail, "clover": clover, "evil-eye": watchingEye,
		"d6": sixSided, "d20": twentySided, "dice": percentileDice,
	}
})

func scaled(by float64, subject func(pen)) func(pen) { return func(p pen) { subject(p.scale(by)) } }
