# Words that stand before a name and are no part of it, so that [[ada.first]] prints "Ada" for
# "Rear Admiral Ada Flint". A character's `names` overrules these lists.
always:
  everyday: the mr mrs ms mx miss mister missus madam madame mistress master dr doctor doc prof
    professor uncle aunt auntie granny grandma grandpa grandmother grandfather cousin widow old
    goodwife goodman citizen comrade nanny
  rank: sir dame lord lady king queen prince princess duke duchess count countess baron baroness
    emperor empress monarch regent archduke archduchess marquis marquess marquise marchioness viscount
    viscountess baronet margrave margravine landgrave tsar tsarina czar kaiser pharaoh shah sheikh
    sultan sultana caliph vizier pasha maharaja maharani shogun daimyo jarl thane laird chieftain
    doge dauphin crown dowager consort heir squire knight seneschal steward chamberlain castellan
    overlord warlord matriarch patriarch primogen elder his her their majesty highness excellency
    eminence holiness royal imperial honourable honorable hon rt right very most grand high great supreme
  church: father mother sister brother rev revd reverend fr friar bishop archbishop cardinal pope abbot
    abbess prior prioress deacon deaconess archdeacon canon vicar rector curate parson pastor padre
    chaplain priest priestess monsignor superior rabbi imam mullah ayatollah lama swami guru saint st
    prophet oracle inquisitor confessor acolyte novice initiate hierophant druid archdruid shaman
  forces: captain capt cpt major maj colonel col general gen sergeant sgt lieutenant lt lieut admiral adm
    commodore commander cmdr cdr commandant ensign midshipman cadet corporal cpl private pvt brigadier
    marshal field rear vice air wing squadron flight leader warrant petty officer quartermaster bosun
    boatswain gunner gunnery trooper specialist centurion legate tribune prefect commissar skipper
    first second third mate pilot navigator
  law: inspector judge detective det constable superintendent supt commissioner sheriff deputy chief
    agent special warden ranger magistrate justiciar bailiff barrister advocate counsellor counselor
    coroner prosecutor dci pc
  government: president senator sen governor gov mayor mayoress alderman councillor councilor
    councilman councilwoman congressman congresswoman representative minister prime premier
    chancellor secretary ambassador envoy emissary consul proconsul delegate speaker viceroy
    director chairman chairwoman administrator overseer provost burgomaster
  learning: emeritus emerita nurse matron surgeon medic engineer technician headmaster headmistress principal coach
    librarian archivist curator sensei maestro chef magus magister archmage mage wizard sorcerer
    sorceress witch adept apprentice guildmaster
  german: herr frau fräulein doktor graf gräfin fürst fürstin herzog herzogin könig königin prinz
    prinzessin freiherr freifrau ritter hauptmann oberst leutnant kapitän kommissar kommissarin pfarrer
    pater bruder schwester bischof meister bürgermeister
  french: monsieur mademoiselle mme mlle docteur professeur comte comtesse duc duchesse vicomte roi
    reine princesse chevalier capitaine commissaire inspecteur père mère frère sœur abbé maître
  spanish: señor señora señorita sr sra doña doctora profesor profesora conde condesa duque duquesa
    marqués marquesa capitán coronel teniente sargento fray sor hermano hermana obispo alcalde
  italian: signor signore signora signorina dottor dottore dottoressa professore professoressa conte
    contessa duca duchessa marchese marchesa principe principessa capitano tenente commissario
    ispettore suor monsignore
# These are given names too, so they count as titles only before two more names: "Dean Ada Flint".
before_two_names:
  english: dean earl don donna justice grace rani raja amir emir khan sage scout lance
