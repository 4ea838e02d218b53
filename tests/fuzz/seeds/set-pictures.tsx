<tileset name="pictures" tilewidth="9" tileheight="9" objectalignment="center" tilerendersize="grid" fillmode="preserve-aspect-fit">
 <properties><property name="collision" value="one_way"/></properties>
 <tile id="0" class="spawn" x="2" y="2" width="9" height="9"><image source="sheet.png" trans="ff00ff"/></tile>
 <tile id="1"><image source="missing.png" width="4" height="4"/>
  <objectgroup><object type="spike" width="4" height="3" rotation="20"><ellipse/></object><object><polyline points="0,0 4,4"/></object></objectgroup>
 </tile>
 <tile id="3"><image source="sheet.png"/><animation><frame tileid="0" duration="0"/><frame tileid="9" duration="50"/></animation></tile>
</tileset>
