# `make` checks the design (ERC, DRC) and rewrites exports/ and bom.md.
# `make gerbers` writes ../out/hopbox-gerbers.zip for a board house.

VENV := .tools/hardware
EXPORT := cd .. && PYTHONPATH=controller $(VENV)/bin/python -m hardware.tools.export

.PHONY: exports gerbers
exports gerbers: ../$(VENV)/ready
	$(EXPORT) $@

../$(VENV)/ready:
	python3 -m venv ../$(VENV)
	../$(VENV)/bin/pip install --quiet 'wireviz==0.4.1' gpiozero msgspec
	touch $@
