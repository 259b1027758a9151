<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="wilds" tilewidth="64" tileheight="64" tilecount="656" columns="16">
 <properties>
  <property name="cliffs" value="earth" />
 </properties>
 <image source="wilds.png" width="1024" height="2624" />
 <tile id="0">
  <properties>
   <property name="look" value="grass-0-0" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="look" value="grass-1-0" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="look" value="grass-2-0" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="look" value="grass-3-0" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="look" value="grass-0-1" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="look" value="grass-1-1" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="look" value="grass-2-1" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="look" value="grass-3-1" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="look" value="grass-0-2" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="look" value="grass-1-2" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="look" value="grass-2-2" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="look" value="grass-3-2" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="look" value="grass-0-3" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="look" value="grass-1-3" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="look" value="grass-2-3" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="look" value="grass-3-3" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="look" value="log-0" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="look" value="log-1" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="look" value="log-4" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="look" value="log-5" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="look" value="log-16" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="look" value="log-17" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="look" value="log-20" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="look" value="log-21" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="look" value="log-64" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="look" value="log-65" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="look" value="log-68" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="look" value="log-69" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="log-80" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="look" value="log-81" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="log-84" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="look" value="log-85" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="stump" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="flowers" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="flowers" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="flowers" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="flowers" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="look" value="flowers" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="look" value="flowers" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="look" value="leaves" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="look" value="leaves" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="look" value="leaves" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="look" value="undergrowth" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="look" value="undergrowth" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="look" value="undergrowth" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="look" value="undergrowth" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="look" value="undergrowth" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="look" value="rubble" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="look" value="rubble" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="look" value="rubble" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="look" value="rubble" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="look" value="rubble" />
   <property name="terrain" value="difficult" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="look" value="pebbles" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="look" value="pebbles" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="look" value="pebbles" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="look" value="pebbles" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="look" value="lilies" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="look" value="lilies" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="look" value="lilies" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="look" value="reeds-west" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="look" value="reeds-east" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="look" value="reeds-west" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="look" value="reeds-east" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="look" value="deck-0" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="look" value="deck-1" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="look" value="deck-4" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="look" value="deck-5" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="look" value="deck-16" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="look" value="deck-17" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="look" value="deck-20" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="look" value="deck-21" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="look" value="deck-64" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="look" value="deck-65" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="look" value="deck-68" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="look" value="deck-69" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="look" value="deck-80" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="look" value="deck-81" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="look" value="deck-84" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="look" value="deck-85" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="look" value="deck-down-0" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="look" value="deck-down-1" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="look" value="deck-down-4" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="look" value="deck-down-5" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="look" value="deck-down-16" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="look" value="deck-down-17" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="look" value="deck-down-20" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="look" value="deck-down-21" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="look" value="deck-down-64" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="look" value="deck-down-65" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="look" value="deck-down-68" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="look" value="deck-down-69" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="look" value="deck-down-80" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="look" value="deck-down-81" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="look" value="deck-down-84" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="look" value="deck-down-85" />
   <property name="terrain" value="floor" />
   <property name="cliffs" value="timber" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="look" value="campfire" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="look" value="bedroll" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="look" value="bedroll" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="look" value="cart" />
   <property name="terrain" value="furniture" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="look" value="crate" />
   <property name="terrain" value="furniture" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="look" value="barrel" />
   <property name="terrain" value="furniture" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="look" value="barrels" />
   <property name="terrain" value="furniture" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="look" value="bones" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="look" value="bones" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="look" value="bones" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="look" value="skull" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="look" value="torch-north" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="look" value="torch-east" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="look" value="torch-south" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="look" value="torch-west" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="look" value="brazier" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="look" value="menhir" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="look" value="menhir" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="look" value="menhir" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="look" value="menhir" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="look" value="slab" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="look" value="slab" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="look" value="slab" />
   <property name="terrain" value="low-wall" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="look" value="circle-0-0" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="look" value="circle-1-0" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="look" value="circle-2-0" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="look" value="circle-3-0" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="look" value="circle-0-1" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="look" value="circle-1-1" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="look" value="circle-2-1" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="look" value="circle-3-1" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="look" value="circle-0-2" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="look" value="circle-1-2" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="look" value="circle-2-2" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="look" value="circle-3-2" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="look" value="circle-0-3" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="look" value="circle-1-3" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="look" value="circle-2-3" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="look" value="circle-3-3" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="look" value="door-across" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="look" value="door-down" />
   <property name="terrain" value="door" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="look" value="open-door-across" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="look" value="open-door-down" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="look" value="portcullis-across" />
   <property name="terrain" value="portcullis" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="look" value="portcullis-down" />
   <property name="terrain" value="portcullis" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="look" value="open-portcullis-across" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="look" value="open-portcullis-down" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="look" value="trapdoor" />
   <property name="terrain" value="trapdoor" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="look" value="forest-0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="look" value="forest-0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="look" value="forest-0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="look" value="forest-0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="look" value="forest-0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="look" value="forest-0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="look" value="forest-1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="look" value="forest-4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="look" value="forest-5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="look" value="forest-7" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="look" value="forest-16" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="look" value="forest-17" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="look" value="forest-17" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="look" value="forest-17" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="look" value="forest-17" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="look" value="forest-20" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="look" value="forest-21" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="look" value="forest-23" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="look" value="forest-28" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="look" value="forest-29" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="look" value="forest-31" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="look" value="forest-31" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="look" value="forest-31" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="look" value="forest-31" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="look" value="forest-64" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="look" value="forest-65" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="look" value="forest-68" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="look" value="forest-68" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="look" value="forest-68" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="look" value="forest-68" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="look" value="forest-69" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="look" value="forest-71" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="look" value="forest-80" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="look" value="forest-81" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="look" value="forest-84" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="look" value="forest-85" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="look" value="forest-87" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="look" value="forest-92" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="look" value="forest-93" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="look" value="forest-95" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="look" value="forest-112" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="look" value="forest-113" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="look" value="forest-116" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="look" value="forest-117" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="look" value="forest-119" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="look" value="forest-124" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="look" value="forest-124" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="look" value="forest-124" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="look" value="forest-124" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="look" value="forest-125" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="look" value="forest-127" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="look" value="forest-193" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="look" value="forest-197" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="look" value="forest-199" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="look" value="forest-199" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="look" value="forest-199" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="look" value="forest-199" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="look" value="forest-209" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="look" value="forest-213" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="look" value="forest-215" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="look" value="forest-221" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="look" value="forest-223" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="look" value="forest-241" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="look" value="forest-241" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="look" value="forest-241" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="look" value="forest-241" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="look" value="forest-245" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="look" value="forest-247" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="look" value="forest-253" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="look" value="forest-255" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="look" value="forest-255" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="look" value="forest-255" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="look" value="forest-255" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="look" value="crag-0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="look" value="crag-1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="look" value="crag-4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="look" value="crag-5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="look" value="crag-7" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="look" value="crag-16" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="look" value="crag-17" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="look" value="crag-17" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="look" value="crag-20" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="look" value="crag-21" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="look" value="crag-23" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="look" value="crag-28" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="look" value="crag-29" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="look" value="crag-31" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="look" value="crag-31" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="look" value="crag-64" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="look" value="crag-65" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="look" value="crag-68" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="look" value="crag-68" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="look" value="crag-69" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="look" value="crag-71" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="look" value="crag-80" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="look" value="crag-81" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="look" value="crag-84" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="look" value="crag-85" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="look" value="crag-87" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="look" value="crag-92" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="look" value="crag-93" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="look" value="crag-95" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="look" value="crag-112" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="look" value="crag-113" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="look" value="crag-116" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="look" value="crag-117" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="look" value="crag-119" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="look" value="crag-124" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="look" value="crag-124" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="look" value="crag-125" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="look" value="crag-127" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="look" value="crag-193" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="look" value="crag-197" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="look" value="crag-199" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="look" value="crag-199" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="look" value="crag-209" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="look" value="crag-213" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="look" value="crag-215" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="look" value="crag-221" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="look" value="crag-223" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="look" value="crag-241" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="look" value="crag-241" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="look" value="crag-245" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="look" value="crag-247" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="look" value="crag-253" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="look" value="crag-255" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="look" value="crag-255" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="look" value="water-0" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="look" value="water-1" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="look" value="water-4" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="look" value="water-5" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="look" value="water-7" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="look" value="water-16" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="look" value="water-17" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="look" value="water-17" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="look" value="water-17" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="look" value="water-20" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="look" value="water-21" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="look" value="water-23" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="look" value="water-28" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="look" value="water-29" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="look" value="water-31" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="look" value="water-31" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="look" value="water-31" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="look" value="water-64" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="look" value="water-65" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="look" value="water-68" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="look" value="water-68" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="look" value="water-68" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="look" value="water-69" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="look" value="water-71" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="look" value="water-80" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="look" value="water-81" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="look" value="water-84" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="look" value="water-85" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="look" value="water-87" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="look" value="water-92" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="look" value="water-93" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="look" value="water-95" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="look" value="water-112" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="look" value="water-113" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="look" value="water-116" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="look" value="water-117" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="look" value="water-119" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="look" value="water-124" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="look" value="water-124" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="look" value="water-124" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="look" value="water-125" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="look" value="water-127" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="look" value="water-193" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="look" value="water-197" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="look" value="water-199" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="look" value="water-199" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="look" value="water-199" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="look" value="water-209" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="look" value="water-213" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="look" value="water-215" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="look" value="water-221" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="look" value="water-223" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="look" value="water-241" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="look" value="water-241" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="look" value="water-241" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="look" value="water-245" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="look" value="water-247" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="look" value="water-253" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="look" value="water-255" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="look" value="water-255" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="look" value="water-255" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="look" value="dirt-0" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="look" value="dirt-1" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="look" value="dirt-4" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="look" value="dirt-5" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="look" value="dirt-7" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="look" value="dirt-16" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="look" value="dirt-17" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="look" value="dirt-17" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="look" value="dirt-20" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="look" value="dirt-21" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="look" value="dirt-23" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="look" value="dirt-28" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="look" value="dirt-29" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="look" value="dirt-31" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="look" value="dirt-31" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="look" value="dirt-64" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="look" value="dirt-65" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="look" value="dirt-68" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="look" value="dirt-68" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="look" value="dirt-69" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="look" value="dirt-71" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="look" value="dirt-80" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="look" value="dirt-81" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="look" value="dirt-84" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="look" value="dirt-85" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="look" value="dirt-87" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="look" value="dirt-92" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="look" value="dirt-93" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="look" value="dirt-95" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="look" value="dirt-112" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="look" value="dirt-113" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="look" value="dirt-116" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="look" value="dirt-117" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="look" value="dirt-119" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="look" value="dirt-124" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="look" value="dirt-124" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="look" value="dirt-125" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="look" value="dirt-127" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="look" value="dirt-193" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="look" value="dirt-197" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="look" value="dirt-199" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="look" value="dirt-199" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="look" value="dirt-209" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="look" value="dirt-213" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="look" value="dirt-215" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="look" value="dirt-221" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="look" value="dirt-223" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="look" value="dirt-241" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="look" value="dirt-241" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="look" value="dirt-245" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="look" value="dirt-247" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="look" value="dirt-253" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="look" value="dirt-255" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="look" value="dirt-255" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="look" value="pit-0" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="look" value="pit-1" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="look" value="pit-4" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="look" value="pit-5" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="look" value="pit-7" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="look" value="pit-16" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="look" value="pit-17" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="look" value="pit-17" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="look" value="pit-20" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="look" value="pit-21" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="look" value="pit-23" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="look" value="pit-28" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="look" value="pit-29" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="look" value="pit-31" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="look" value="pit-31" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="look" value="pit-64" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="look" value="pit-65" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="look" value="pit-68" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="look" value="pit-68" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="look" value="pit-69" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="look" value="pit-71" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="look" value="pit-80" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="look" value="pit-81" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="look" value="pit-84" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="look" value="pit-85" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="look" value="pit-87" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="look" value="pit-92" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="look" value="pit-93" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="look" value="pit-95" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="look" value="pit-112" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="look" value="pit-113" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="look" value="pit-116" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="look" value="pit-117" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="look" value="pit-119" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="look" value="pit-124" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="look" value="pit-124" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="look" value="pit-125" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="look" value="pit-127" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="look" value="pit-193" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="look" value="pit-197" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="look" value="pit-199" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="look" value="pit-199" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="look" value="pit-209" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="look" value="pit-213" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="look" value="pit-215" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="look" value="pit-221" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="look" value="pit-223" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="look" value="pit-241" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="look" value="pit-241" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="look" value="pit-245" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="look" value="pit-247" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="look" value="pit-253" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="look" value="pit-255" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="look" value="pit-255" />
   <property name="terrain" value="pit" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="look" value="climb-0" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="look" value="climb-1" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="look" value="climb-4" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="look" value="climb-5" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="look" value="climb-7" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="look" value="climb-16" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="look" value="climb-17" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="look" value="climb-20" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="look" value="climb-21" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="look" value="climb-23" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="look" value="climb-28" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="look" value="climb-29" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="look" value="climb-31" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="look" value="climb-64" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="look" value="climb-65" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="look" value="climb-68" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="look" value="climb-69" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="look" value="climb-71" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="look" value="climb-80" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="look" value="climb-81" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="look" value="climb-84" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="look" value="climb-85" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="look" value="climb-87" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="look" value="climb-92" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="look" value="climb-93" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="look" value="climb-95" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="look" value="climb-112" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="look" value="climb-113" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="look" value="climb-116" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="look" value="climb-117" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="look" value="climb-119" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="look" value="climb-124" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="look" value="climb-125" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="look" value="climb-127" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="look" value="climb-193" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="look" value="climb-197" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="look" value="climb-199" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="look" value="climb-209" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="look" value="climb-213" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="look" value="climb-215" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="look" value="climb-221" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="look" value="climb-223" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="look" value="climb-241" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="look" value="climb-245" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="look" value="climb-247" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="look" value="climb-253" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="look" value="climb-255" />
   <property name="terrain" value="climb" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="look" value="fog-0" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="look" value="fog-1" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="look" value="fog-4" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="look" value="fog-5" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="look" value="fog-7" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="look" value="fog-16" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="look" value="fog-17" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="look" value="fog-17" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="look" value="fog-20" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="look" value="fog-21" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="look" value="fog-23" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="look" value="fog-28" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="look" value="fog-29" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="look" value="fog-31" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="look" value="fog-31" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="look" value="fog-64" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="look" value="fog-65" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="look" value="fog-68" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="look" value="fog-68" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="look" value="fog-69" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="look" value="fog-71" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="look" value="fog-80" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="look" value="fog-81" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="look" value="fog-84" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="look" value="fog-85" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="look" value="fog-87" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="look" value="fog-92" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="look" value="fog-93" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="look" value="fog-95" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="look" value="fog-112" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="look" value="fog-113" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="look" value="fog-116" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="look" value="fog-117" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="look" value="fog-119" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="look" value="fog-124" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="look" value="fog-124" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="look" value="fog-125" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="look" value="fog-127" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="look" value="fog-193" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="look" value="fog-197" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="look" value="fog-199" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="look" value="fog-199" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="look" value="fog-209" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="look" value="fog-213" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="look" value="fog-215" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="look" value="fog-221" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="look" value="fog-223" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="look" value="fog-241" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="look" value="fog-241" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="look" value="fog-245" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="look" value="fog-247" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="look" value="fog-253" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="look" value="fog-255" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="look" value="fog-255" />
   <property name="terrain" value="fog" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="look" value="darkness-0" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="look" value="darkness-1" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="look" value="darkness-4" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="look" value="darkness-5" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="look" value="darkness-7" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="look" value="darkness-16" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="look" value="darkness-17" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="look" value="darkness-17" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="look" value="darkness-20" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="look" value="darkness-21" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="look" value="darkness-23" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="look" value="darkness-28" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="look" value="darkness-29" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="look" value="darkness-31" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="look" value="darkness-31" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="look" value="darkness-64" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="look" value="darkness-65" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="look" value="darkness-68" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="look" value="darkness-68" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="look" value="darkness-69" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="look" value="darkness-71" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="look" value="darkness-80" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="look" value="darkness-81" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="look" value="darkness-84" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="look" value="darkness-85" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="look" value="darkness-87" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="look" value="darkness-92" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="look" value="darkness-93" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="look" value="darkness-95" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="look" value="darkness-112" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="look" value="darkness-113" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="look" value="darkness-116" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="look" value="darkness-117" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="look" value="darkness-119" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="look" value="darkness-124" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="look" value="darkness-124" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="look" value="darkness-125" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="look" value="darkness-127" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="look" value="darkness-193" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="look" value="darkness-197" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="look" value="darkness-199" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="look" value="darkness-199" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="look" value="darkness-209" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="look" value="darkness-213" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="look" value="darkness-215" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="look" value="darkness-221" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="look" value="darkness-223" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="look" value="darkness-241" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="look" value="darkness-241" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="look" value="darkness-245" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="look" value="darkness-247" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="look" value="darkness-253" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="look" value="darkness-255" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="look" value="darkness-255" />
   <property name="terrain" value="darkness" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="look" value="dim-0" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="look" value="dim-1" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="look" value="dim-4" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="look" value="dim-5" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="look" value="dim-7" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="look" value="dim-16" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="look" value="dim-17" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="look" value="dim-20" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="look" value="dim-21" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="look" value="dim-23" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="look" value="dim-28" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="look" value="dim-29" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="look" value="dim-31" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="look" value="dim-64" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="look" value="dim-65" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="look" value="dim-68" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="look" value="dim-69" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="look" value="dim-71" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="look" value="dim-80" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="look" value="dim-81" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="look" value="dim-84" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="look" value="dim-85" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="look" value="dim-87" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="look" value="dim-92" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="look" value="dim-93" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="look" value="dim-95" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="look" value="dim-112" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="look" value="dim-113" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="look" value="dim-116" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="look" value="dim-117" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="look" value="dim-119" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="look" value="dim-124" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="look" value="dim-125" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="look" value="dim-127" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="look" value="dim-193" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="look" value="dim-197" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="look" value="dim-199" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="look" value="dim-209" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="look" value="dim-213" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="look" value="dim-215" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="look" value="dim-221" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="look" value="dim-223" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="look" value="dim-241" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="look" value="dim-245" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="look" value="dim-247" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="look" value="dim-253" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="look" value="dim-255" />
   <property name="terrain" value="dim" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="look" value="stairs-north" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="look" value="stairs-north" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="look" value="stairs-west" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="look" value="stairs-west" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="look" value="stairs-south" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="look" value="stairs-south" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="look" value="stairs-east" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="look" value="stairs-east" />
   <property name="terrain" value="stairs" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="forest" type="mixed" tile="-1">
   <wangcolor name="forest" color="#3f7a45" tile="-1" probability="1" />
   <wangtile tileid="149" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="150" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="151" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="152" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="153" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="154" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="155" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="156" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="157" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="158" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="159" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="160" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="161" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="162" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="163" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="164" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="165" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="166" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="167" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="168" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="169" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="170" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="171" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="172" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="173" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="174" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="175" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="176" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="177" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="178" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="179" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="180" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="181" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="182" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="183" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="184" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="185" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="186" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="187" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="188" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="189" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="190" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="191" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="192" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="194" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="195" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="196" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="197" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="198" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="199" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="200" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="201" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="202" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="203" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="204" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="205" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="206" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="207" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="208" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="209" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="210" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="211" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="212" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="213" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="214" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="215" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="crag" type="mixed" tile="-1">
   <wangcolor name="crag" color="#a5a39c" tile="-1" probability="1" />
   <wangtile tileid="217" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="218" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="219" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="220" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="221" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="222" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="223" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="224" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="225" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="226" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="227" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="228" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="229" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="230" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="231" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="232" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="233" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="234" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="235" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="236" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="237" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="238" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="239" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="240" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="241" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="242" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="243" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="244" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="245" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="246" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="247" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="248" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="249" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="250" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="251" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="252" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="253" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="254" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="255" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="256" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="257" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="258" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="259" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="260" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="261" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="262" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="263" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="264" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="265" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="266" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="267" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="268" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="269" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="log" type="edge" tile="-1">
   <wangcolor name="log" color="#7d5a3a" tile="-1" probability="1" />
   <wangtile tileid="17" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="19" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="21" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="22" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="25" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="26" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="30" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="deck" type="edge" tile="-1">
   <wangcolor name="deck" color="#9a7248" tile="-1" probability="1" />
   <wangtile tileid="64" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="65" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="66" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="67" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="68" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="69" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="70" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="72" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="73" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="74" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="75" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="76" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="77" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="78" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="deck-down" type="edge" tile="-1">
   <wangcolor name="deck-down" color="#9a7248" tile="-1" probability="1" />
   <wangtile tileid="80" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="82" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="83" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="84" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="85" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="86" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="87" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="88" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="89" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="90" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="91" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="92" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="93" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="94" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="water" type="mixed" tile="-1">
   <wangcolor name="water" color="#5aa39a" tile="-1" probability="1" />
   <wangtile tileid="271" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="272" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="273" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="274" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="275" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="276" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="277" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="278" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="279" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="280" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="281" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="282" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="283" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="284" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="285" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="286" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="287" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="288" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="289" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="290" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="291" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="292" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="293" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="294" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="295" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="296" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="297" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="298" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="299" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="300" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="301" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="302" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="303" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="304" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="305" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="306" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="307" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="308" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="309" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="310" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="311" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="312" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="313" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="314" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="315" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="316" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="317" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="318" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="319" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="320" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="321" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="322" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="323" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="324" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="325" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="326" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="327" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="328" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="329" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="330" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="dirt" type="mixed" tile="-1">
   <wangcolor name="dirt" color="#97805a" tile="-1" probability="1" />
   <wangtile tileid="332" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="333" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="334" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="335" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="336" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="337" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="338" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="339" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="340" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="341" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="342" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="343" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="344" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="345" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="346" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="347" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="348" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="349" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="350" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="351" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="352" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="353" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="354" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="355" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="356" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="357" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="358" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="359" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="360" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="361" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="362" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="363" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="364" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="365" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="366" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="367" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="368" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="369" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="370" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="371" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="372" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="373" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="374" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="375" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="376" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="377" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="378" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="379" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="380" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="381" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="382" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="383" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="384" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="pit" type="mixed" tile="-1">
   <wangcolor name="pit" color="#17121a" tile="-1" probability="1" />
   <wangtile tileid="386" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="387" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="388" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="389" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="390" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="391" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="392" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="393" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="394" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="396" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="397" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="398" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="399" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="400" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="401" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="402" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="403" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="404" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="405" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="406" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="407" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="408" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="409" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="410" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="411" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="412" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="413" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="414" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="415" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="416" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="417" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="418" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="419" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="420" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="421" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="422" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="423" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="424" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="425" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="426" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="427" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="428" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="429" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="430" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="431" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="432" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="433" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="434" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="435" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="436" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="437" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="438" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="climb" type="mixed" tile="-1">
   <wangcolor name="climb" color="#b09f84" tile="-1" probability="1" />
   <wangtile tileid="440" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="441" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="442" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="443" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="444" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="445" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="446" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="447" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="448" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="449" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="450" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="451" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="452" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="453" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="454" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="455" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="456" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="457" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="458" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="459" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="460" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="461" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="462" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="463" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="464" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="465" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="466" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="467" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="468" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="469" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="470" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="471" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="472" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="473" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="474" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="475" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="476" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="477" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="478" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="479" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="480" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="481" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="482" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="483" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="484" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="485" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="fog" type="mixed" tile="-1">
   <wangcolor name="fog" color="#eef2f4" tile="-1" probability="1" />
   <wangtile tileid="487" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="488" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="489" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="490" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="491" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="492" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="493" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="494" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="495" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="496" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="497" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="498" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="499" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="500" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="501" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="502" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="503" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="504" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="505" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="506" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="507" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="508" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="509" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="510" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="511" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="512" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="513" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="514" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="515" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="516" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="517" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="518" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="519" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="520" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="521" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="522" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="523" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="524" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="525" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="526" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="527" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="528" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="529" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="530" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="531" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="532" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="533" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="534" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="535" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="536" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="537" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="538" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="539" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="darkness" type="mixed" tile="-1">
   <wangcolor name="darkness" color="#4a3678" tile="-1" probability="1" />
   <wangtile tileid="541" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="542" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="543" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="544" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="545" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="546" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="547" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="548" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="549" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="550" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="551" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="552" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="553" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="554" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="555" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="556" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="557" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="558" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="559" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="560" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="561" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="562" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="563" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="564" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="565" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="566" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="567" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="568" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="569" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="570" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="571" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="572" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="573" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="574" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="575" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="576" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="577" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="578" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="579" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="580" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="581" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="582" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="583" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="584" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="585" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="586" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="587" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="588" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="589" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="590" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="591" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="592" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="593" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="dim" type="mixed" tile="-1">
   <wangcolor name="dim" color="#15142e" tile="-1" probability="1" />
   <wangtile tileid="595" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="596" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="597" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="598" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="599" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="600" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="601" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="602" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="603" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="604" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="605" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="606" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="607" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="608" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="609" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="610" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="611" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="612" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="613" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="614" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="615" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="616" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="617" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="618" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="619" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="620" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="621" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="622" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="623" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="624" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="625" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="626" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="627" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="628" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="629" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="630" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="631" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="632" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="633" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="634" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="635" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="636" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="637" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="638" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="639" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="640" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
