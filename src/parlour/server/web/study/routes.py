"""All of the routes of studies."""

from fastapi import APIRouter

router = APIRouter()
