from django.contrib import admin

from rooms.models import RoomTemplate


@admin.register(RoomTemplate)
class RoomTemplateAdmin(admin.ModelAdmin[RoomTemplate]):
    list_display = ["name", "scenario", "seats", "profile"]
    list_filter = ["scenario"]
    search_fields = ["name"]
    filter_horizontal = ["cast"]
    save_as = True
