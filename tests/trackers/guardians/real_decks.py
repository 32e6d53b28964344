"""Six decks that people built, as the number of copies of each card. See docs/guardians.md."""

_LISTS = {
    "river raiders": """
        black_lung*2 cabin_boy*2 captain_hannibal_hawks*2 captain_red_nose*2 cleric*2
        control_destiny dispel_magic*4 eagle_eye_mcfinny*2 first_mate_muldoon*2 flame_cannon
        freebooters_stronghold_center freebooters_stronghold_left freebooters_stronghold_right
        giant_penguin grahzue_lover_of_vice grotto_troll*2 gunner*2 jibber*2 lake_serpent
        lying_scum*3 master_gunner*2 pauly_official_parrot pirate_raiding_party rivers_and_lakes*8
        rocks_of_skull_cracking scurvy_dog*3 shield_maitzs_insect_06 shield_maitzs_insect_07
        shield_maitzs_insect_08 shield_maitzs_insect_10 shield_maitzs_insect_11*2
        shield_maitzs_insect_12*2 shield_maitzs_insect_13 spikey_crenellations
        standard_bearer_maitzs_insect_16 supermodeloid*2 the_black_eye the_great_balderoon*2
        watcher water_nymph*2 water_spout yard_rat*3
    """,
    "river raiders early": """
        black_lung*2 cabin_boy*2 captain_hannibal_hawks*2 captain_red_nose*2 cleric*2
        control_destiny dispel_magic*4 eagle_eye_mcfinny*2 first_mate_muldoon*2
        freebooters_stronghold_center freebooters_stronghold_left freebooters_stronghold_right
        giant_penguin*2 grahzue_lover_of_vice grotto_troll*2 gunner*2 jibber*2 lake_serpent
        lying_scum*3 master_gunner*3 pirate_log_platform pirate_raiding_party rivers_and_lakes*8
        rocks_of_skull_cracking scurvy_dog*3 shield_broms_demonic_04 shield_broms_demonic_08*2
        shield_broms_demonic_10*3 shield_broms_demonic_12 shield_broms_demonic_14*2
        spikey_crenellations standard_bearer_broms_demonic_04 supermodeloid*2 the_black_eye
        the_great_balderoon*2 watcher water_nymph*2 water_spout yard_rat*2
    """,
    "big and little folk": """
        blackthwaite_jumper*2 carreg_amroth_center carreg_amroth_left carreg_amroth_right
        cave_giant*3 control_destiny*2 desert_giant*3 dispel_magic*5 elder_cave_giant*3
        female_pixie*3 female_titan*3 force_barrier giant_aunts*2 hair_de_hobbins*3
        huge_rock_giant*3 iron_crag_baggler*4 iron_crag_boggler*2 iron_crag_buggler*2 male_titan*3
        power_lunch*4 rak_nam_leader_of_the_mighty rock_giant*2 shield_ploogs_ox_07
        shield_ploogs_ox_08 shield_ploogs_ox_09 shield_ploogs_ox_10*3 shield_ploogs_ox_11
        shield_ploogs_ox_12 shield_ploogs_ox_13 sleeping_spirit*2 standard_bearer_ploogs_ox_05
        woods*8
    """,
    "three colours": """
        captain*3 carreg_amroth_center carreg_amroth_left carreg_amroth_right castellan_keir*3
        champs_the_wonder_dog*2 cuthbert_the_resurrector*2 cyclops*2 dispel_magic*5
        elandar_mighty_wizard*4 female_titan*3 flame_cannon*2 force_barrier*4
        harkin_spreader_of_the_wealth ice_elemental*4 jibber*3 lancer*2 land_drake*2
        magnate_justice*2 minataur*3 mountains*7 oppressed_slaves*3 peace*3 pepes_slow_down*3
        phase_assassin*3 polar_ice_ogre*3 razor_shiefa*3 rotten_guy*2 sacrificial_altar*2
        schneeble*4 schneebolt*3 shield_maitzs_lightning_02 shield_maitzs_lightning_05
        shield_maitzs_lightning_09 shield_maitzs_lightning_10*3 shield_maitzs_lightning_12*5
        shield_maitzs_lightning_14*4 spikey_crenellations*2 spires*8
        standard_bearer_maitzs_lightning_04*2 summon_dimensional_fire_well*3
        summon_loghammers_sapper*2 sun_spirit*4 vensuni_inferno_swarm*2 visionary*4
        warrior_spirit*4
    """,
    "air raid": """
        anvil_of_heaviness*2 bantam_drake*2 buzzard*4 cuthbert_the_resurrector*2 dispel_magic*4
        djinn*5 doomwing*4 dragon_wing_lord*2 floyd_the_flying_pig*4 force_barrier*2
        gaar_influencer_of_the_masses gorgal_skag*4 greater_air_elemental*2
        greater_energy_elemental*5 khnumian_center khnumian_left khnumian_right
        ongo_air_traffic_controller*2 power_lunch*2 sacrificial_altar*2
        shield_terrain_warholas_snakes*5 shield_warholas_snakes_11*3
        standard_bearer_warholas_snakes_17*2 work_crew*4
    """,
    "graveyard woods": """
        anvil_of_heaviness argammonds_vision assassin_of_shadow barrow_wight*2 bone_fright
        carreg_amroth_center carreg_amroth_left carreg_amroth_right curse_of_the_betrayed
        dispel_magic*3 djinn*3 embryonic_witch*4 fangis_the_hunter*3 hook_toed_gnasher*2
        howl_of_the_dead large_idol magma_elemental*2 major_party_animal*2 merchant*2
        pepes_slow_down*2 potion_of_movement_essence*2 shield_warholas_snakes_09*3
        shield_warholas_snakes_10*3 shield_warholas_snakes_11*3 skeletal_minion*4
        standard_bearer_warholas_snakes_06 teleport_tower tes_let_leader_with_foresight vampire*3
        vampire_lord*2 wailing_specter*4 woods*8 zombie*4
    """,
}


def _cards_in(text):
    entries = (entry.partition("*") for entry in text.split())
    return [card for card, _, copies in entries for _ in range(int(copies or 1))]


# The Guardian and the Strongholds are included.
DECKS = {name: _cards_in(text) for name, text in _LISTS.items()}
