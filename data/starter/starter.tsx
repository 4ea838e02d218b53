<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Starter" tilewidth="16" tileheight="16" tilecount="348" columns="12">
 <image source="foothold-starter.png" width="192" height="464"/>
 <tile id="0">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="22" probability="0.6">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="55">
  <properties>
   <property name="collision" value="one_way"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="56">
  <properties>
   <property name="collision" value="one_way"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <properties>
   <property name="collision" value="one_way"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="58">
  <properties>
   <property name="collision" value="ladder"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="collision" value="hazard"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="12" height="6"/>
  </objectgroup>
 </tile>
 <tile id="60">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="66" probability="0.3">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="67" probability="0.04">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="68" probability="0.12">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="collision" value="hazard"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="2" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="72" type="spawn"/>
 <tile id="73" type="exit"/>
 <tile id="74" type="checkpoint"/>
 <tile id="75" type="door"/>
 <tile id="76" type="plate"/>
 <tile id="77" type="block"/>
 <tile id="78" type="spring"/>
 <tile id="79" type="goal"/>
 <tile id="80" type="key"/>
 <tile id="81" type="platform"/>
 <tile id="82" type="walker">
  <properties>
   <property name="collision" value="hazard"/>
  </properties>
  <animation>
   <frame tileid="82" duration="200"/>
   <frame tileid="83" duration="200"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="collision" value="hazard"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="collision" value="none"/>
  </properties>
  <animation>
   <frame tileid="84" duration="180"/>
   <frame tileid="85" duration="180"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="variant" value="checkpoint_lit"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="variant" value="door_open"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="variant" value="plate_pressed"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="variant" value="block_on_goal"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="variant" value="spring_extended"/>
  </properties>
 </tile>
 <tile id="92" type="pickup">
  <animation>
   <frame tileid="92" duration="140"/>
   <frame tileid="93" duration="140"/>
   <frame tileid="94" duration="140"/>
   <frame tileid="95" duration="140"/>
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="collision" value="none"/>
  </properties>
  <animation>
   <frame tileid="96" duration="220"/>
   <frame tileid="97" duration="220"/>
   <frame tileid="98" duration="220"/>
   <frame tileid="99" duration="220"/>
  </animation>
 </tile>
 <tile id="97">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="157" probability="0.2">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="158" probability="0.1">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="159" probability="0.06">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="161" probability="0.2">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="162" probability="0.1">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="163" probability="0.06">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="36">
   <wangcolor name="Ground" color="#93cf55" tile="36" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="5" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="7" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="8" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="12" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="18" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="20" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="24" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="28" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="29" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="31" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="32" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="34" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="37" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="47" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Wall" type="mixed" tile="144">
   <wangcolor name="Wall" color="#908aab" tile="144" probability="1"/>
   <wangtile tileid="108" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="110" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="111" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="112" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="113" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="115" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="116" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="117" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="118" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="119" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="120" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="124" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="128" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="132" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="133" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="134" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="135" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="136" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="138" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="141" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="143" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="145" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="147" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="148" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="149" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="150" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="151" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="152" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="153" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="154" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="155" wangid="1,0,0,0,0,0,1,1"/>
  </wangset>
 </wangsets>
</tileset>
