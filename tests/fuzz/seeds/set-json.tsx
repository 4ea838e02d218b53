{"type":"tileset","name":"set","image":"sheet.png","imagewidth":32,"imageheight":32,"tilewidth":8,"tileheight":8,"columns":4,"tileoffset":{"x":0,"y":1},
 "tiles":[{"id":1,"type":"solid","animation":[{"tileid":2,"duration":100}],"objectgroup":{"type":"objectgroup","objects":[{"x":0,"y":8,"polygon":[{"x":0,"y":0},{"x":8,"y":-8},{"x":8,"y":0}]}]}}],
 "wangsets":[{"name":"w","type":"edge","tile":-1,"colors":[{"name":"a","color":"#ff0000","tile":0}],"wangtiles":[{"tileid":0,"wangid":[1,0,1,0,1,0,1,0]}]}]}
