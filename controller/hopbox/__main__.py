from hopbox.cli import main

raise SystemExit(main())
