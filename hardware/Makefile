# `make` checks the design (ERC, DRC) and rewrites exports/ and bom.md.

VENV := .tools/hardware

.PHONY: exports
exports: ../$(VENV)/ready
	cd .. && $(VENV)/bin/python -m hardware.tools.export

../$(VENV)/ready: ../pyproject.toml
	python3 -m venv ../$(VENV)
	../$(VENV)/bin/pip install --quiet 'wireviz==0.4.1' --editable ..
	touch $@
