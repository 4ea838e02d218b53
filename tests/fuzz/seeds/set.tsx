<?xml version="1.0" encoding="UTF-8"?>
<tileset name="set" tilewidth="8" tileheight="8" spacing="0" margin="0" tilecount="16" columns="4">
 <tileoffset x="0" y="1"/>
 <grid orientation="orthogonal" width="16" height="16"/>
 <image source="sheet.png" width="32" height="32"/>
 <tile id="1">
  <objectgroup><object id="1" x="0" y="8" rotation="0"><polygon points="0,0 8,-8 8,0"/></object></objectgroup>
 </tile>
 <tile id="2" type="ladder">
  <animation><frame tileid="2" duration="100"/><frame tileid="3" duration="100"/></animation>
 </tile>
 <wangsets>
  <wangset name="w" type="corner" tile="-1"><wangcolor name="a" color="#ff0000" tile="0"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset>
 </wangsets>
</tileset>
