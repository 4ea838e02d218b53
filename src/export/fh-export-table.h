/* The export formats, in the dialog's order. Whoever includes this defines EXPORTER().
 *
 * A row has the fields of an FhExporter: name, title, extensions and the options that it takes. The
 * format NAME is written by fh_export_NAME(). data/meson.build reads the names too. */
EXPORTER(tmx, N_("Tiled map (TMX)"), "tmx xml", FH_TAKES_CELL_FORMAT)
EXPORTER(tmj, N_("Tiled map (JSON)"), "tmj json", FH_TAKES_CELL_FORMAT)
EXPORTER(phaser, N_("Phaser tilemap"), "json tmj", 0)
EXPORTER(godot4, N_("Godot 4 scene"), "tscn", 0)
EXPORTER(godot3, N_("Godot 3 scene"), "tscn", 0)
EXPORTER(lua, N_("Lua table, for LÖVE"), "lua", 0)
EXPORTER(ldtk, N_("LDtk project"), "ldtk", 0)
EXPORTER(gamemaker, N_("GameMaker room"), "yy", 0)
EXPORTER(defold, N_("Defold tile map"), "tilemap", 0)
EXPORTER(csv, N_("CSV layers"), "csv", FH_TAKES_NO_FLIPS)
EXPORTER(c, N_("C arrays"), "c h", FH_TAKES_WORLD)
EXPORTER(png, N_("PNG picture"), "png", FH_TAKES_SCALE)
