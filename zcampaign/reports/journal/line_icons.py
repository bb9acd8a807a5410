"""The picture beside each line of the journal."""

from zcampaign.art.badges import Badge

# The tags of the events that each badge stands for.
_TAGS = {
    Badge("weather-sunset-up", "amber"): "day_started campaign_reopened",
    Badge("flag-variant", "amber"): "gang_founded gang_brought_back game_chosen game_started came_to_table let_in",
    Badge("flag-checkered", "amber"): "gang_retired game_ended left_early left_table played_on_paper campaign_ended",
    Badge("timer-sand", "amber"): "turn_ended turn_set",
    Badge("account-plus", "good"): "member_joined member_changed_gang",
    Badge("account-minus", "bad"): "survivor_declined left_hungry",
    Badge("account-check", "teal"): "attendance_set part_corrected paper_party_named",
    Badge("swap-horizontal", "sky"): "goods_given loan_made loan_repaid loan_written_off",
    Badge("undo", "violet"): "entry_reversed loan_reversed repayment_reversed loss_reversed spawn_withdrawn",
    Badge("volume-high", "violet"): "noise_made sound_set noise_put_right",
    Badge("volume-off", "teal"): "fell_silent",
    Badge("zombie", "bad"): "spawn_rolled spawn_placed spawn_reassigned rose",
    Badge("zombie", "amber"): "zombie_packs_moved zombie_pack_reversed zombie_pack_added zombie_pack_counted "
    "zombie_pack_split zombie_packs_merged zombie_pack_dropped",
    Badge("eye", "bad"): "zombie_pack_chases",
    Badge("skull", "good"): "zombies_put_down",
    Badge("door-open", "sky"): "building_entered building_set door_opened",
    Badge("door-closed-lock", "amber"): "door_set door_held",
    Badge("ninja", "violet"): "stealth_rolled",
    Badge("magnify", "sky"): "building_searched finds_credited",
    Badge("lock", "good"): "building_secured",
    Badge("sack", "good"): "haul_banked haul_corrected loot_picked_up loot_passed equipment_picked gain_chosen",
    Badge("sack", "bad"): "loot_dropped loot_lost",
    Badge("bomb", "amber"): "item_used flamethrower_built use_corrected",
    Badge("food-drumstick", "good"): "food_eaten paid_on_paper let_off",
    Badge("food-drumstick-off", "bad"): "stayed_hungry",
    Badge("fuel", "bad"): "fuel_burnt",
    Badge("wrench", "teal"): "vehicle_tested vehicle_repaired vehicle_stripped vehicle_marked hot_wired vehicle_gained",
    Badge("car-wrench", "bad"): "vehicle_broke_down vehicle_abandoned",
    Badge("chip", "sky"): "it_rolled fact_drawn",
    Badge("bullseye-arrow", "good"): "objective_met",
    Badge("bullseye-arrow", "bad"): "objective_unticked",
    Badge("eye", "violet"): "fact_played trap_disarmed secured_by_fact hushed spawn_diverted packs_lured pack_held",
    Badge("eye-off", "violet"): "fact_laid_face_down",
    Badge("alarm-light", "bad"): "trap_sprung",
    Badge("treasure-chest", "good"): "stash_found",
    Badge("sign-direction", "amber"): "road_event_met road_event_answered road_event_dropped road_event_reopened",
    Badge("newspaper-variant-outline", "sky"): "gazette_line_written",
    Badge("school", "violet"): "lesson_given",
    Badge("ammunition", "amber"): "loadout_paid weapon_loaded",
    Badge("bandage", "bad"): "went_down injured wounded",
    Badge("heart-pulse", "good"): "got_up found_fit med_pack_used life_saved nursed wound_healed",
    Badge("star-plus", "amber"): "advances_rolled advanced",
    Badge("account-cowboy-hat", "amber"): "locals_arrived locals_left locals_mood_changed locals_runner_set",
    Badge("account-cowboy-hat", "bad"): "locals_warned locals_attacked local_put_down",
    Badge("forum", "sky"): "locals_parleyed locals_traded locals_loot_returned local_recruited",
    Badge("grave-stone", "bad"): "member_lost loss_redated leader_death_seen laid_to_rest",
}
BADGES = {tag: badge for badge, tags in _TAGS.items() for tag in tags.split()}


def line_badge(kind: str | None, dice: str) -> Badge:
    """A companion's event, a plain note and a line from format 1 have none of their own."""
    return BADGES.get(kind or "") or (Badge("dice-multiple", "teal") if dice else Badge("note-text", "muted"))
