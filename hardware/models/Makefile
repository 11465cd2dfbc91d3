# `make` writes each part to out/, lying as it prints, and checks that the bought parts fit.
# `make pictures` redraws pictures/; it needs ImageMagick, and xvfb-run where there is no display.

OPENSCAD ?= openscad
MODELS := box die hourglass marker
PARTS := box-enclosure box-panel die-body die-lid hourglass-front hourglass-back marker-disc marker-ringed
SCREEN := $(if $(DISPLAY),,xvfb-run -a)

.PHONY: all pictures
.DELETE_ON_ERROR:
.SECONDEXPANSION:

all: $(PARTS:%=out/%.stl) $(MODELS:%=out/%.fits)
pictures: $(MODELS:%=pictures/%.png)

out/%.stl: $$(firstword $$(subst -, ,$$*)).scad common.scad | out
	$(OPENSCAD) --quiet --hardwarnings -D 'part="$(lastword $(subst -, ,$*))"' -o $@ $<

# "clash" is whatever two parts would both occupy, so it must come out empty.
out/%.fits: %.scad common.scad | out
	$(OPENSCAD) --hardwarnings -D 'part="clash"' -o out/$*-clash.stl $< > $@ 2>&1 || true
	@grep -q 'top level object is empty' $@ || { cat $@; echo "$<: see out/$*-clash.stl"; exit 1; }

pictures/%.png: %.scad common.scad | out
	$(SCREEN) $(OPENSCAD) --quiet --colorscheme=Tomorrow --imgsize=2400,1800 --viewall \
		--autocenter --camera=0,0,0,$(TILT),0,$(TURN),0 -o out/$*.png $<
	convert out/$*.png -trim -resize 640x360 -bordercolor '#f8f8f8' -border 16 -strip $@

TILT = 52
TURN = 20
pictures/box.png: TILT = 42
pictures/box.png: TURN = -14
pictures/hourglass.png: TILT = 75
pictures/marker.png: TURN = 0

out:
	mkdir -p out
